package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputCharsetTest {
    /** JDK 17 sets the properties that begin with "sun.", and JDK 19 and later set the others. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Windows 11 | sun.stdout.encoding=ms936 sun.stderr.encoding=ms936 | MS936  | MS936
            Windows 11 | sun.stderr.encoding=ms936                           | UTF-8  | MS936
            Windows 11 | file.encoding=GBK                                   | UTF-8  | UTF-8
            Windows 11 | stdout.encoding=ms936 stderr.encoding=GBK           | MS936  | UTF-8
            Windows 11 | stdout.encoding=GBK stderr.encoding=cp437           | UTF-8  | IBM437
            Windows 11 | sun.stdout.encoding=cp0 sun.stderr.encoding=UTF-8   | UTF-8  | UTF-8
            Linux      | sun.stdout.encoding=ANSI_X3.4-1968                  | UTF-8  | UTF-8
            """)
    void onlyAWindowsConsoleGetsItsCodePage(String os, String properties, Charset out, Charset err) {
        Properties system = new Properties();
        system.put("os.name", os);
        system.put("native.encoding", "GBK");
        for (String property : properties.split(" ")) {
            system.put(property.split("=")[0], property.split("=")[1]);
        }

        assertThat(OutputCharset.of("stdout", system)).isEqualTo(out);
        assertThat(OutputCharset.of("stderr", system)).isEqualTo(err);
    }
}
