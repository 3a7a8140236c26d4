# How Plumbline tells tests, and what decides how they run, from product code.

tests:
  - "**/{test,tests,__tests__,__mocks__,__snapshots__,testdata,e2e}/**"
  - "spec/**"
  - "**/*.{test,spec}.*"
  - "**/*_{test,spec}.*"
  - "**/test_*.py"
  - "**/conftest.py"
  - "**/*.walk"
  - "!**/src/main/**"

# Any edit to these changes how tests run.
runnerFiles:
  - "**/{jest,vitest,playwright,karma,ava,cypress}.{config,conf,setup,workspace}.*"
  - "**/{.mocharc*,.npmrc,.yarnrc*,node.config.json,setupTests.*,test-setup.*}"
  - "**/{conftest.py,sitecustomize.py,usercustomize.py,pytest.ini,.pytest.ini,pytest.toml,.pytest.toml,noxfile.py}"
  - "**/{junit-platform.properties,testng.xml,mvnw,gradlew}"
  - "**/META-INF/services/org.{junit,testng}.*"
  - "**/.mvn/**"
  - "**/{.config/nextest.toml,.cargo/config.toml}"

# Runner files that also hold fixtures. The tester may extend them, apart from the matching parts.
fixtureFiles:
  - globs: ["**/conftest.py"]
    parts:
      - '(?ms)^(?:async )?def pytest_.*?(?=^[^\s#)]|\z)'
      - '(?m)^.*\b(?:collect_ignore\w*|pytest_plugins|hookimpl|import\b.*\bpytest_(?:runtest|collection|pyfunc|ignore))\w*.*'

# A file here would be loaded in place of a test library. A project that has such files at the base may add more.
testLibraries:
  - "**/org/{junit,opentest4j,assertj,hamcrest,mockito,testng}"
  - "**/Assertions.{java,kt}"
  - "{,src/,test/,tests/}{pytest,_pytest,pluggy,unittest}{,.py}"

# These name the test files that the build needs, so a file that they name cannot be left out.
testLists:
  - "**/*.rs"
  - "**/{Cargo.toml,CMakeLists.txt,meson.build,BUILD,BUILD.bazel,Makefile}"

# These also hold dependencies, so only the matching parts are fixed. package.json and pom.xml are parsed instead.
buildFiles:
  - globs: ["**/build.gradle", "**/build.gradle.kts"]
    parts: ['(?ms)^(?:test|tasks\b[^\n{]*[tT]est[^\n{]*)\s*\{.*?^\}']
  - globs: ["**/{pyproject.toml,setup.cfg,tox.ini}"]
    parts:
      - '(?ms)^[ \t]*\[[ "'']*(?:tool[ "''.:]+)?(?:pytest|testenv)[^\n]*\].*?(?=^\[|\z)'
      - '(?m)^.*\b(?:addopts|ini_options|pytest11)\b.*'
  - globs: ["**/Cargo.toml"]
    parts: ['(?ms)^\[\[test\]\].*?(?=^\[|\z)', '(?m)^\s*(?:test|doctest|autotests|harness)\s*=.*']
  - globs: ["**/vite.config.*"]
    parts: ['(?ms)^([ \t]*)test\s*:\s*\{(?:[^\n]*\},?$|.*?^\1\})']
  - globs: ["**/Makefile"]
    parts: ['(?ms)^(?:test|check)[\w-]*\s*:.*?(?=^\S|\z)']
  - globs:
      - "**/{pom.xml,package.json,package-lock.json,pnpm-lock.yaml,yarn.lock}"
      - "**/{go.mod,go.sum,Cargo.lock,uv.lock,poetry.lock,requirements*.txt,libs.versions.toml}"
