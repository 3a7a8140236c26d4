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
  - "**/{.mocharc*,.npmrc,.yarnrc*,node.config.json}"
  - "**/{conftest.py,sitecustomize.py,pytest.ini,.pytest.ini,pytest.toml,noxfile.py}"
  - "**/{junit-platform.properties,testng.xml,mvnw,gradlew}"
  - "**/.mvn/**"
  - "**/{.config/nextest.toml,.cargo/config.toml}"

# These also hold dependencies, so only the matching parts are fixed. package.json is read as JSON instead.
buildFiles:
  - globs: ["**/pom.xml"]
    parts:
      - '(?s)<artifactId>maven-(?:surefire|failsafe)-plugin</artifactId>.*?</plugin>'
      - '<(?:skipTests|test|groups|excludedGroups|argLine|maven\.test\.[\w.]+|surefire\.[\w.]+|testSourceDirectory)>[^<]*'
  - globs: ["**/build.gradle", "**/build.gradle.kts"]
    parts: ['(?ms)^(?:test|tasks\b[^\n{]*[tT]est[^\n{]*)\s*\{.*?^\}']
  - globs: ["**/{pyproject.toml,setup.cfg,tox.ini}"]
    parts: ['(?ms)^\[(?:tool[.:])?(?:pytest|testenv)[^\n]*\].*?(?=^\[|\z)']
  - globs: ["**/Cargo.toml"]
    parts: ['(?ms)^\[\[test\]\].*?(?=^\[|\z)', '(?m)^\s*(?:test|doctest|autotests|harness)\s*=.*']
  - globs: ["**/vite.config.*"]
    parts: ['(?ms)^([ \t]*)test\s*:\s*\{(?:[^\n]*\},?$|.*?^\1\})']
  - globs: ["**/Makefile"]
    parts: ['(?ms)^(?:test|check)[\w-]*\s*:.*?(?=^\S|\z)']
  - globs:
      - "**/{package.json,package-lock.json,pnpm-lock.yaml,yarn.lock}"
      - "**/{go.mod,go.sum,Cargo.lock,uv.lock,poetry.lock,requirements*.txt,libs.versions.toml}"
