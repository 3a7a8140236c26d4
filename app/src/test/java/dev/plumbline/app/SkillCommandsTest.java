package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.plumbline.agents.hosts.Skill;
import dev.plumbline.agents.hosts.Skills;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SkillCommandsTest {
    /** In backticks, or a line of a code block. */
    private static final Pattern COMMAND = Pattern.compile("(?m)(?:`|^)plumb ([^`#\\n]+)");

    private static final Pattern LONE_OPTION = Pattern.compile("`(--[^`]+)`");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");
    private static final Map<String, String> EXAMPLES = Map.of("GATE", "plan", "N", "2");

    @Test
    void everyCommandAndOptionThatASkillNamesExists() {
        try (var commands = new Commands()) {
            for (Skill skill : Skills.builtIn()) {
                List<List<String>> lines = COMMAND.matcher(skill.text())
                        .results()
                        .map(line -> wordsOf(line.group(1), List.of()))
                        .filter(words -> !words.contains("--help"))
                        .toList();
                assertThat(lines).as(skill.name()).isNotEmpty().allSatisfy(commands.table()::parse);

                for (MatchResult option :
                        LONE_OPTION.matcher(skill.text()).results().toList()) {
                    assertThat(lines)
                            .as("a command of the skill takes " + option.group())
                            .anySatisfy(words -> assertThatCode(
                                            () -> commands.table().parse(wordsOf(option.group(1), words)))
                                    .doesNotThrowAnyException());
                }
            }
        }
    }

    private static List<String> wordsOf(String text, List<String> before) {
        Stream<String> words = WORD.matcher(text).results().map(MatchResult::group);
        return Stream.concat(before.stream(), words.map(word -> EXAMPLES.getOrDefault(word, word)))
                .toList();
    }
}
