package org.fangkuai.cli;

import org.fangkuai.text.Message;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The parser's complaints, as messages of our own. */
final class UsageFaults {
    private UsageFaults() {}

    static Message reason(ParameterException fault) {
        String command = fault.getCommandLine().getCommandSpec().qualifiedName();
        if (fault instanceof UnmatchedArgumentException unmatched) {
            return Message.of(
                    "error.usage.unknown",
                    Message.excerpt(unmatched.getUnmatched().get(0)),
                    command);
        }
        if (fault instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            return Message.of("error.usage.noValue", option.longestName(), command);
        }
        return Message.verbatim(String.valueOf(fault.getMessage()));
    }
}
