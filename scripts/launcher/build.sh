#!/bin/bash
# Builds what ./plumb runs, into a new folder, so that running processes keep their jars.
# Maven only fetches the libraries, and only when a pom has changed: one javac run is several times quicker than the
# reactor, and stays out of the modules' target folders. A non-empty argument asks for a failure as JSON on stdout.
_json=${1-}
_root=$(cd -P "${0%/*}/../.." && pwd)
# shellcheck source=scripts/launcher/common.sh
source "$_root/scripts/launcher/common.sh"
# shellcheck source=scripts/launcher/jdk.sh
source "$_root/scripts/launcher/jdk.sh"
cd "$_root" || exit

# The lock only saves work: two builds at once would both be whole.
take_lock() {
  local holder
  until ln -s $$ "$_builds/lock" 2>/dev/null; do
    holder=$(readlink "$_builds/lock") || { rm -rf "$_builds/lock"; continue; }
    if kill -0 "$holder" 2>/dev/null && [[ -z $(find "$_builds/lock" -mmin +10 2>/dev/null) ]]; then
      sleep 0.1
    else
      rm -f "$_builds/lock"
    fi
  done
  trap 'rm -rf "$_builds/lock" ${unfinished:+"$unfinished"}' EXIT
}

fingerprint() {
  find "$@" -type f -exec cksum {} + | LC_ALL=C sort | cksum | tr ' ' -
}

# step FIX COMMAND...: shows the command's output only if it fails.
step() {
  "${@:2}" >"$_builds/log" 2>&1 && return
  tail -n 60 "$_builds/log" >&2
  _fail BUILD_FAILED "Plumbline could not be built; $_builds/log has the output." "$1"
}

fetch_libraries() {
  libraries=$_builds/libraries-$(fingerprint pom.xml ./*/pom.xml)
  [[ -d $libraries ]] && return
  type -P mvn >/dev/null || _fail MAVEN_MISSING "Building Plumbline needs Maven, and 'mvn' is not on PATH." \
    "Install it ('apt install maven', 'brew install maven'), or run $_root/scripts/test, which does."
  # The empty compile phase lets Maven resolve the modules from each other.
  JAVA_HOME=$_jdk step "Check that Maven can reach its repository." \
    mvn -B -q -Dmaven.main.skip -Dmaven.resources.skip compile dependency:copy-dependencies \
    -DincludeScope=runtime -DexcludeGroupIds=dev.plumbline "-DoutputDirectory=$_build/fetched"
  rm -rf "$_builds"/libraries-*
  mv "$_build/fetched" "$libraries"
}

compile() {
  local folder jar contents=(-C "$_build/classes" .) quick=(-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1)
  cp -R "$libraries" "$_build/lib"
  find ./*/src/main/java -name '*.java' ! -name module-info.java >"$_build/files"
  step "Correct the sources." "$_jdk/bin/javac" "${quick[@]}" -J-Xms256m -g -proc:none \
    -cp "$_build/lib/*" -d "$_build/classes" "@$_build/files"
  for folder in ./*/src/main/resources; do
    [[ -d $folder ]] && cp -R "$folder/." "$_build/classes"
  done
  {
    echo "Main-Class: dev.plumbline.app.Main"
    sed -n 's|^  <version>\(.*\)</version>|Implementation-Version: \1|p' pom.xml
    echo "Class-Path: "
    for jar in "$_build"/lib/*.jar; do echo "  lib/${jar##*/}"; done
  } >"$_build/manifest"
  step "Check the free disk space." "$_jdk/bin/jar" "${quick[@]}" -c -0 -f "$_build/plumb.jar" -m "$_build/manifest" \
    "${contents[@]}"
  rm -rf "$_build/classes" "$_build/files" "$_build/manifest"
}

train() {
  step "Correct what the output reports." "$_jdk/bin/java" "${_jvm[@]}" -Dplumb.training=true \
    "-XX:AOTCacheOutput=$_build/plumb.aot" -jar "$_build/plumb.jar"
}

# A build stays while a process runs from it, and for a while after it was current, for one that is just starting.
remove_unused_builds() {
  local folder running
  running=$(ps -A -ww -o args= 2>/dev/null) || return 0
  find "$_builds" -maxdepth 1 -name 'build-*' -mmin +2 | while IFS= read -r folder; do
    [[ $running == *"/${folder##*/}/"* || $folder == "$_build" ]] || rm -rf "$folder"
  done
}

mkdir -p "$_builds" 2>/dev/null
[[ -w $_builds ]] || _fail BUILD_FAILED "Cannot write to $_builds." "Run ./plumb once as the checkout's owner."
take_lock
# Dated before the sources are read, so that an edit during the build counts as newer.
touch "$_builds/stamp"
sum=$(fingerprint "${_sources[@]}")
if _read_build; then
  # Another process has just built, or only dates have changed, as after a rebase.
  [[ $_build == "$_builds/build-$sum-"* ]] && mv "$_builds/stamp" "$_build/stamp" && exit
  touch "$_build"
fi

_find_jdk || _fail JDK_MISSING "Plumbline needs a JDK 25 or newer, and none was found." \
  "Install one ('apt install openjdk-25-jdk-headless', 'brew install openjdk@25'), or set JAVA_HOME to it."
echo "plumb: building..." >&2
unfinished=$(mktemp -d "$_builds/build-$sum-XXXXXX") && chmod 755 "$unfinished" || exit
_use_build "$unfinished"
mv "$_builds/stamp" "$_build/stamp"
printf '%s\n' "${_sources[@]#"$_root/"}" >"$_build/sources"
fetch_libraries
_isolate_jvm
compile
train
printf '%s\n' "${_build##*/}" "$_jdk" >"$_build/current"
unfinished=
mv "$_build/current" "$_builds/current"
remove_unused_builds
