package dev.plumbline.specs.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the steps that a plan's author kept for a person. A false one halts a run that nobody watches, so the wording
 * must say who acts: "manual" and "by hand" only mean that no test does it, and a step that builds something may speak
 * of users and approvals as it likes.
 */
final class HumanSteps {
    private static final String PERSON = "(?:human(?: partner)?|person|user|owner|operator|maintainer)";
    private static final String SOMEONE = "(?:(?:an?|the|your) " + PERSON + "|(?-i:\\p{Lu}\\p{Ll}++))";
    private static final String CONSENT = "(?:approval|go-ahead|sign-?off|confirmation|consent|permission)";

    /** Marks that reserve a step whatever it does, in brackets or in front: "(human)", "User action:". */
    private static final String MARK = "human(?: partner)?|(?-i:USER|OWNER|OPERATOR)"
            + "|" + PERSON
            + "[- ](?:only|gated|step|task|action(?: required)?|required|gate|checkpoint|runs this|does this)"
            + "|human[- ](?:review|approval|verification|check|sign-?off)"
            + "|(?:by|for|needs|requires) (?:an? |the |your )?(?:human(?: partner)?|person)|(?:done |run )?by the "
            + PERSON
            + "|(?:needs|requires) [\\p{L} ]{1,20}(?:['’]s)? " + CONSENT
            + "|manual[- ]only|not for (?:the |an )?agents?|do not automate"
            + "|(?:только |делает |выполняет |для )?человека?|(?:делает|выполняет) (?:пользователь|владелец)|пользователем"
            + "|人工(?:操作|执行|步骤)?|(?:由|需要?)(?:用户|人工)\\p{L}{0,6}|用户(?:手动|操作|执行)\\p{L}{0,4}"
            + "|사람(?:이 직접)?|사용자(?:가)? (?:직접|작업|수행)[\\p{L} ]{0,6}"
            + "|[iİ]nsan|kullanıcı (?:yapar|yapacak|adımı|tarafından)";

    private static final Pattern MARKED = Pattern.compile("(?iu)^\\W{0,4}(?:" + MARK + ")\\h?(?:[:：]|[—–]| - )"
            + "|[(\\[（【](?:[^()\\[\\]]{0,40}[,;，—–:]\\h?)?(?:" + MARK + ")\\h?(?:[)\\]）】,;，—–:]| - )"
            + "|[—–]\\h?(?:" + MARK + ")\\.?$");

    /** Orders to hand over to a person, at the start of a sentence. */
    private static final Pattern HANDS_OVER = Pattern.compile("(?iu)(?:"
            + "(?:(?:stop|pause)(?: here)?(?: and|,) )?(?:"
            + "(?:ask|have) (?:an?|the|your) " + PERSON + " |ask " + SOMEONE + " (?:before|for " + CONSENT + ")"
            + "|(?:wait for|await|get|obtain) (?:[\\p{L}'’]{1,20} ){0,3}" + CONSENT
            + "\\b(?! (?:prompt|dialog|e-?mail|message|page))"
            + "|wait for (?:an?|the|your) " + PERSON + "\\b)"
            + "|(?:stop|pause) (?:at|for) (?:the )?" + PERSON + "[- ]"
            + "|(?:only )?after (?:explicit |" + PERSON + " )?approval,"
            + "|human (?:review|approval|verification|sign-?off)(?: of| required|$)"
            + "|(?:the |your |a )?(?:human(?: partner)?|maintainer|owner) (?:must|runs|will run|performs|approves)\\b"
            + "|(?:the )?user must (?:run|do|perform) th"
            + "|(?:this (?:step |task )?)?(?:must|can only|has to) be (?:done|run|performed) (?:manually )?by (?:an?|the|your) "
            + PERSON
            + "|(?:the |an )?agents? (?:must not|cannot) (?:run|do|perform) th"
            + "|(?:этот шаг |эту задачу )?(?:выполняет|делает) (?:только )?(?:человек|пользователь|владелец)"
            + "|попроси(?:ть|те)? (?:пользователя|человека|владельца)|дожд\\p{L}++ (?:подтверждения|одобрения|согласия)"
            + "|(?:此步骤?|本步骤?)?(?:必须|需要?)?由(?:用户|人工)(?:手动)?(?:执行|操作|完成|确认)|请用户|等待(?:用户|人工)"
            + "|(?:사용자가|사람이) 직접|사용자(?:의)? 승인(?:을)? (?:대기|받|기다)"
            + "|kullanıcıdan .{0,80}\\biste|kullanıcı(?:nın)? onayı\\p{L}* (?:bekle|al)"
            + ")");

    /** Orders to get consent, wherever in a sentence they stand. */
    private static final Pattern ASKS_FIRST = Pattern.compile("(?iu)\\b(?:confirm|check) with (?:" + SOMEONE
            + "|him|her|user) (?:first|before)\\b|\\bpauses? here for " + SOMEONE);

    /** Endings of a step's own line that make it a gate. */
    private static final Pattern GATED =
            Pattern.compile("(?i:only (?:after|with) (?:[\\p{L}'’]{1,20} ){0,2}" + CONSENT + ")\\.?$|\\band STOP\\.?$");

    /** The text of such a step describes the product, or quotes what to write. */
    private static final Pattern BUILDS = Pattern.compile(
            "(?i)(?:add|append|insert|write|rewrite|create|implement|update|replace|edit|modify|change|define|document|make|ensure|test|cover)\\b");

    /** "If it fails, stop. Ask the user." is for the implementer to judge when it happens. */
    private static final Pattern CONDITION =
            Pattern.compile("(?iu)(?<!\\p{L})(?:if|unless|otherwise|если|eğer|만약)(?!\\p{L})|如果|若");

    private static final Pattern NUMBER = Pattern.compile("(?iu)^(?:(?:" + Section.TASK_WORD + "|" + Section.STEP_WORD
            + ")\\h*+)?" + Section.ID + "\\h*+[:：.)—–-]?\\h*+");
    private static final Pattern QUOTED = Pattern.compile("`[^`]*+`|\"[^\"]*+\"|“[^“”]*+”|«[^«»]*+»");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!])\\h++|[。！]");

    private HumanSteps() {}

    /** What stands above the first step is about the whole task, and is reported by the task's own first line. */
    static List<String> of(Section task) {
        Set<Row> reserved = new LinkedHashSet<>();
        Row step = task.body().first();
        boolean builds = false;
        boolean conditional = false;
        for (Row row : task.body().rows()) {
            String words =
                    QUOTED.matcher(NUMBER.matcher(row.plain()).replaceFirst("")).replaceAll("…");
            boolean opens = row.isStep() || row.equals(task.body().first());
            if (opens) {
                step = row;
                builds = BUILDS.matcher(words).lookingAt();
            }
            conditional = !opens && (conditional || CONDITION.matcher(words).lookingAt());
            // A checkbox that is no numbered step, such as "Ask the user before overwriting", may be a feature.
            boolean mayBeFeature = !step.isHeading() && !step.isNumberedStep() && words.contains(" the user ");
            boolean quotes = builds && (opens || step.isStep());
            boolean orders = !quotes && !conditional && !mayBeFeature && (opens || !row.isItem());
            if ((opens && MARKED.matcher(words).find())
                    || (opens && !builds && GATED.matcher(words).find())
                    || (orders && handsOver(words))) {
                reserved.add(step);
            }
        }
        return reserved.stream()
                .filter(row -> row.box() == null ? !task.done() : row.isOpenBox())
                .map(row -> row.text().strip())
                .toList();
    }

    private static boolean handsOver(String words) {
        return SENTENCE_END
                .splitAsStream(words)
                .takeWhile(sentence -> !CONDITION.matcher(sentence).find())
                .anyMatch(sentence -> HANDS_OVER.matcher(sentence).lookingAt()
                        || ASKS_FIRST.matcher(sentence).find());
    }
}
