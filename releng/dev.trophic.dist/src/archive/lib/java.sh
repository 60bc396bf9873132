# How Java runs the command line, for the archive's script and a checkout's. Each sets $jar.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "trophic: error: no Java found; install Java 17 or later, or set JAVA_HOME" >&2
  exit 2
fi
# A bounded young generation keeps a small model small. The heap grows only for what is kept.
memory='-XX:+UseSerialGC -XX:MaxRAMPercentage=60 -Xmn48m -XX:-UsePerfData'

# In a new folder, archives the classes that the commands load, from which Java starts faster, and
# moves that to a file. Java does without an archive that is missing, or is of another jar or Java.
archive_classes() (
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  # shellcheck disable=SC2086 # The variable holds several options.
  mkdir "$1" &&
    nice "$java" $memory -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$1/list" -cp "$jar" dev.trophic.cli.Rehearsal "$1" &&
    nice "$java" $memory -Xshare:dump -XX:SharedClassListFile="$1/list" -XX:SharedArchiveFile="$1/classes" -cp "$jar" &&
    mv -f "$1/classes" "$2" && rm -r "$1"
) </dev/null >/dev/null 2>&1

# Takes the archive of classes, which may be empty, and then the command's arguments.
launch() {
  classes=$1
  shift
  [ -f "$classes" ] || classes=
  # In the C locale, Java cannot open a file whose name is not ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
  progress=false
  if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then progress=true; fi
  # Most commands end before the optimising compiler has paid for itself.
  compiler=1
  case ${1:-} in lsp | metrics | sla | sweep | watch) compiler=4 ;; esac
  case " $*" in *' -r'* | *' --runs'* | *' --method'*) compiler=4 ;; esac
  # shellcheck disable=SC2086 # The variables hold several options.
  exec "$java" $memory -XX:TieredStopAtLevel=$compiler ${classes:+"-XX:SharedArchiveFile=$classes"} "-Xlog:cds*=off" \
    -Dtrophic.progress=$progress ${TROPHIC_JAVA_OPTIONS:-} -jar "$jar" "$@"
}
