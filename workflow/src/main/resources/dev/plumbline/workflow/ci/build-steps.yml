- name: Note the runner's Java
  run: echo "PROJECT_JAVA_HOME=${JAVA_HOME-}" >>"$GITHUB_ENV"
- id: jdk
  uses: actions/setup-java@v5
  with:
    distribution: temurin
    java-version: '25'
    overwrite-settings: false
- id: cache
  uses: actions/cache/restore@v5
  with:
    path: ${{ runner.temp }}/plumbline
    key: plumbline-${{ runner.os }}-${{ runner.arch }}-${{ steps.jdk.outputs.version }}-${{ env.PLUMBLINE_COMMIT }}
- name: Build Plumbline
  run: |
    mkdir -p "$RUNNER_TEMP/plumbline" "$RUNNER_TEMP/bin"
    cd "$RUNNER_TEMP/plumbline"
    if [[ ! -e plumb ]]; then
      git init -q
      git fetch -q --depth 1 "$PLUMBLINE_URL" "$PLUMBLINE_COMMIT"
      git checkout -q --detach "$PLUMBLINE_COMMIT"
    fi
    ./plumb --version
    ln -s "$PWD/plumb" "$RUNNER_TEMP/bin/plumb"
    echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
    # The build remembers its JDK, so the project can have its own Java back.
    echo "JAVA_HOME=$PROJECT_JAVA_HOME" >>"$GITHUB_ENV"
    if [[ $PROJECT_JAVA_HOME ]]; then echo "$PROJECT_JAVA_HOME/bin" >>"$GITHUB_PATH"; fi
# Saved now and not at the job's end, when an agent or the project's code could have changed it.
- if: steps.cache.outputs.cache-hit != 'true'
  uses: actions/cache/save@v5
  with:
    path: ${{ runner.temp }}/plumbline
    key: ${{ steps.cache.outputs.cache-primary-key }}
