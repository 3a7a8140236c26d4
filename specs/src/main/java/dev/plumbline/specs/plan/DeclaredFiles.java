package dev.plumbline.specs.plan;

import java.util.List;
import java.util.regex.Pattern;

/** The paths under a task's {@code Files:} label. */
record DeclaredFiles(List<String> paths) {
    private static final Label FILES = new Label("Files?|Файлы?|文件|파일|Dosyalar|Dosya");
    private static final Pattern WORD = Pattern.compile("[^\\s`,;()]++");
    private static final Pattern PATH = Pattern.compile("[^:]*(?:/[^:]*|\\.[A-Za-z]\\w*)");

    static DeclaredFiles of(Passage task) {
        return new DeclaredFiles(FILES.fields(task).stream()
                .flatMap(field -> pathsIn(field.text()).stream())
                .distinct()
                .toList());
    }

    static List<String> pathsIn(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group().replaceFirst(":\\d.*", ""))
                .filter(word -> PATH.matcher(word).matches())
                .toList();
    }
}
