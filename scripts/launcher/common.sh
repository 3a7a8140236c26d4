# shellcheck shell=bash disable=SC2154,SC2034 # The scripts that source this one set _root and use what it sets.
# What running and building share.

_builds=$_root/target/launcher
_sources=("$_root"/pom.xml "$_root"/*/pom.xml "$_root"/*/src/main "$_root"/scripts/launcher)

# _fail CODE MESSAGE FIX: a diagnostic in the product's own form, for failures that come before Java.
_fail() {
  if [[ ${_json-} ]]; then
    local _text _quoted=()
    for _text; do
      _text=${_text//\\/\\\\}
      _text=${_text//[[:cntrl:]]/ }
      _quoted+=("${_text//\"/\\\"}")
    done
    printf '{"ok":false,"diagnostics":[{"severity":"error","code":"%s","message":"%s","fix":"%s"}]}\n' "${_quoted[@]}"
  else
    printf 'error %s: %s\n  fix: %s\n' "$@" >&2
  fi
  exit 1
}

# Sets _build, _jdk and _jvm from the last complete build. Fails if there is none that can run.
_read_build() {
  { read -r _build && IFS= read -r _jdk; } 2>/dev/null <"$_builds/current" || return
  _use_build "$_builds/$_build"
  [[ -f $_build/plumb.jar && -x $_jdk/bin/java ]]
}

_use_build() {
  _build=$1
  # The JVM logs to stdout, for instance about an AOT cache that it cannot use.
  _jvm=(-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData
    "-Dplumb.build=$_build")
}

_is_fresh() {
  [[ -f $_build/stamp && -z $(find "${_sources[@]}" -newer "$_build/stamp" -print -quit) ]]
}

# Java decodes arguments and file names by the locale, and obeys options meant for the user's own Java programs.
# Main gives the saved values back to child processes.
_isolate_jvm() {
  local _name
  for _name in LC_ALL JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS; do
    [[ ${!_name+set} ]] && export "_PLUMB_SAVED_$_name=${!_name}"
    unset "$_name"
  done
  { export LC_ALL=C.UTF-8; } 2>/dev/null
}
