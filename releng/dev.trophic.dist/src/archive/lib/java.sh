# How Java runs the command line, for the archive's script and a checkout's. Each sets $jar, and
# $cache to a folder for archives of the jar's classes, from which Java starts faster.
# shellcheck shell=sh disable=SC2086,SC2154 # Some variables hold several options.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "trophic: error: no Java found; install Java 17 or later, or set JAVA_HOME" >&2
  exit 2
fi
# With a young generation of a fixed size, the heap grows only for what is kept.
memory='-XX:+UseSerialGC -XX:MaxRAMPercentage=60 -Xmn48m'

# An archive is code, and counts only in a folder that is the user's own.
has_cache() {
  case $cache in /*) ;; *) return 1 ;; esac
  [ "${TROPHIC_CACHE:-}" != off ] && { [ -d "$cache" ] || (umask 077 && mkdir -p "$cache" 2>/dev/null); } && [ -O "$cache" ]
}

# Takes a name for its draft, which keeps others of that name from doing the same within the hour.
archive_classes() (
  draft=$classes.$1.draft
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  find "$cache/." -maxdepth 1 \( -name '*.draft' -mmin +60 -o -name '*.jsa' -mtime +30 \) -exec rm -rf {} + || :
  [ ! -f "$classes" ] && mkdir "$draft" &&
    nice "$java" $memory -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$draft/list" -cp "$jar" dev.trophic.cli.Rehearsal "$draft" &&
    nice "$java" $memory -Xshare:dump -XX:SharedClassListFile="$draft/list" -XX:SharedArchiveFile="$draft/classes" -cp "$jar" &&
    mv -f "$draft/classes" "$classes" && rm -r "$draft"
) </dev/null >/dev/null 2>&1

# Sets $classes to the archive for this jar and this Java, and sees to it that there will be one.
find_classes() {
  key=$(LC_ALL=C TZ=UTC ls -lLn "$jar" "$(command -v "$java")" | cksum)
  classes=$cache/${key%% *}.jsa
  if [ -f "$classes" ]; then
    return
  elif [ "${TROPHIC_CACHE:-}" = now ]; then
    archive_classes $$ || echo "trophic: warning: could not archive Java's classes in $cache" >&2
  else
    # After this command, with which it would compete for memory.
    (
      exec </dev/null >/dev/null 2>&1
      { while kill -0 $$; do sleep 1; done && archive_classes later; } &
    )
  fi
}

launch() {
  # In the C locale, Java cannot open a file whose name is not ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
  classes=
  if has_cache; then find_classes; fi
  [ -f "$classes" ] || classes=
  progress=false
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then progress=true; fi
  # Most commands end before the optimising compiler has paid for itself.
  compiler=1
  case ${1:-} in lsp | metrics | sla | sweep | watch) compiler=4 ;; esac
  case " $*" in *' -r'* | *' --runs'* | *' --method'*) compiler=4 ;; esac
  # Java would write its own warnings into the result, on standard output.
  exec "$java" -Xlog:disable "-Xlog:all=warning,cds*=off:stderr" $memory -XX:TieredStopAtLevel=$compiler \
    ${classes:+"-XX:SharedArchiveFile=$classes"} -Dtrophic.progress=$progress ${TROPHIC_JAVA_OPTIONS:-} -jar "$jar" "$@"
}
