# shellcheck shell=bash
# Finds a JDK 25 or newer without starting any.

_is_jdk() {
  local _line
  [[ -x $1/bin/javac && -f $1/release ]] || return
  while read -r _line; do
    if [[ $_line == JAVA_VERSION=* ]]; then
      _line=${_line#*\"}
      ((${_line%%[!0-9]*} >= 25))
      return
    fi
  done <"$1/release"
  return 1
}

# Sets _jdk.
_find_jdk() {
  local _javac _on_path=()
  while IFS= read -r _javac; do
    _javac=$(readlink -f "$_javac") && _on_path+=("${_javac%/bin/javac}")
  done < <(type -ap javac)
  for _jdk in "${JAVA_HOME-}" "${_on_path[@]}" "${_root-}/target/tools/jdk/lib/jvm" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    {,~}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /home/linuxbrew/.linuxbrew/opt/openjdk*/libexec "${SDKMAN_DIR:-$HOME/.sdkman}"/candidates/java/* \
    ~/.asdf/installs/java/* ~/.local/share/mise/installs/java/* ~/.jdks/* ~/.gradle/jdks/* ~/.jbang/cache/jdks/*; do
    [[ $_jdk ]] && _is_jdk "$_jdk" && _jdk=$(cd "$_jdk" && pwd) && return
  done
  return 1
}
