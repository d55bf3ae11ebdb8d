package org.fangkuai.cli;

import org.fangkuai.text.Message;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns picocli's parsing errors into the game's own messages. */
final class UsageErrors {
    private UsageErrors() {}

    static Message reason(ParameterException error) {
        String command = error.getCommandLine().getCommandSpec().qualifiedName();
        if (error instanceof UnmatchedArgumentException unmatched) {
            return Message.of(
                    "error.usage.unknown",
                    Message.excerpt(unmatched.getUnmatched().get(0)),
                    command);
        }
        if (error instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return Message.of("error.usage.noValue", option.longestName(), command);
        }
        return Message.verbatim(String.valueOf(error.getMessage()));
    }
}
