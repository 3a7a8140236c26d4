#!/bin/sh
# once.sh STORE REPORTS COMMAND...: runs a real test command once for each set of files, and repeats its result after that.
# Chance is scripted: the nth run gets the nth digit of ~/luck as LUCK.
store=$1 reports=$2
shift 2
echo >>"$HOME/runs"
LUCK=$(cut -c"$(grep -c '' "$HOME/runs")" "$HOME/luck")
export LUCK="${LUCK:-0}"
files=$(find . -type f ! -name .git ! -path './openspec/*' ! -path './.plumb/*' -exec cksum {} + | sort | cksum | tr ' ' -)
result=$store/$files-$LUCK
if [ ! -d "$result" ]; then
  mkdir -p "$result/reports"
  "$@" >"$result/output" 2>&1
  echo $? >"$result/status"
  for report in $reports; do
    [ -f "$report" ] && sed "s|$PWD|@ROOT@|g" "$report" >"$result/reports/${report##*/}"
  done
fi
folder=$(dirname "$reports")
mkdir -p "$folder"
for report in "$result"/reports/*; do
  [ -f "$report" ] && sed "s|@ROOT@|$PWD|g" "$report" >"$folder/${report##*/}"
done
cat "$result/output"
exit "$(cat "$result/status")"
