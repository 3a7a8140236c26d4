# shellcheck shell=bash disable=SC2154 # ./plumb sets _root, _state and _answer.
# The rest of ./plumb, for a command that no running daemon has served.

# shellcheck source=scripts/launcher/common.sh
source "$_root/scripts/launcher/common.sh"

for _word; do
  [[ $_word == -- ]] && break
  [[ $_word == --json ]] && _json=1
done

_ensure_build() {
  _read_build && _is_fresh && return
  local _failure
  _failure=$("$BASH" -p "$_root/scripts/launcher/build.sh" "${_json-}" </dev/null) || {
    [[ $_failure ]] && printf '%s\n' "$_failure"
    exit 1
  }
  _read_build
}

# The build lists a pattern for each command that is worth a new daemon. The daemon still has the last word.
_wants_daemon() {
  local IFS=: _pattern _line
  _line=":$*:"
  while IFS= read -r _pattern; do
    # shellcheck disable=SC2053
    [[ $_line == $_pattern ]] && return
  done <"$_build/daemon-commands"
  return 1
}

# Returns once a daemon listens: it closes its stdout then, and so does one that finds another in its place.
_start_daemon() {
  [[ $_state == /* ]] || _state=$PWD/$_state
  [[ -d $_state ]] || (umask 077 && mkdir -p "$_state") 2>/dev/null
  [[ -w $_state ]] || _fail HOME_UNUSABLE "Cannot write to $_state." "Set PLUMB_HOME to a folder of your own."
  : "$(_detach_daemon)"
}

_detach_daemon() {
  exec </dev/null 2>>"$_state/log"
  for _fd in /dev/fd/*; do
    ((${_fd##*/} > 2)) && eval "exec ${_fd##*/}>&-"
  done
  cd / || exit
  set -m # A process group of its own, out of reach of the caller's Ctrl+C.
  # shellcheck disable=SC2086
  env -i LC_ALL=C.UTF-8 "$_jdk/bin/java" "-Dplumb.daemon=$_state" "${_jvm[@]}" "-XX:AOTCache=$_build/plumb.aot" \
    -Xmn16m -Xms24m -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=30 -XX:-ShrinkHeapInSteps \
    -XX:TrimNativeHeapInterval=10000 -XX:CompileThresholdScaling=0.1 -Djdk.nio.maxCachedBufferSize=131072 \
    $PLUMB_JAVA_OPTIONS -jar "$_build/plumb.jar" &
}

_run_here() {
  local _terminal=false
  [[ -t 0 && -t 2 ]] && _terminal=true
  _isolate_jvm
  export PLUMB_LAUNCHER=$_root/plumb
  # shellcheck disable=SC2086
  exec "$_jdk/bin/java" "${_jvm[@]}" "-XX:AOTCache=$_build/plumb.aot" "-Dplumb.terminal=$_terminal" \
    $PLUMB_JAVA_OPTIONS -jar "$_build/plumb.jar" "$@"
}

_patience=5
for _attempt in 1 2 3 last; do
  [[ $_answer == lost ]] &&
    _fail DAEMON_LOST "The daemon ended during the command." "Check what the command did, then run it again."
  _ensure_build
  if [[ $_answer == local ]] || ! _wants_daemon "$@"; then _run_here "$@"; fi
  [[ $_attempt == last ]] && break
  _start_daemon
  # shellcheck disable=SC2261
  read -r _ _ _port _ours _theirs _wanted 2>/dev/null <"$_state/address" &&
    _forward "$@" 8>&2 2>/dev/null 9<>"/dev/tcp/127.0.0.1/$_port" 2>&8
done
_fail DAEMON_UNREACHABLE "The daemon does not answer." "Run 'plumb daemon stop', and see $_state/log."
