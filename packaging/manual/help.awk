# Turns the --help of `command`, or of graph itself if that is empty, into rows with tabs between
# their fields. Releases of CLI11 differ in their columns, so it goes by the words.
#
#   of graph:      command NAME SUMMARY
#                  example TEXT
#                  status TEXT
#   of a command:  usage COMMAND OPERANDS
#                  option COMMAND FLAGS VALUE REMARKS HELP

BEGIN { OFS = "\t" }

# Takes what matches off the front of `rest`.
function take(pattern,    taken) {
  if (!match(rest, "^(" pattern ")")) return ""
  taken = substr(rest, 1, RLENGTH)
  rest = substr(rest, RLENGTH + 1)
  return trim(taken)
}

function trim(text) {
  gsub(/^ +| +$/, "", text)
  return text
}

function print_option(    flags, value, remarks, rival) {
  if (option == "") return
  rest = option
  option = ""
  flags = take("-[^ ,]+(, *-[^ ,]+)*")
  gsub(/, */, " ", flags)
  value = take(" [A-Z]+ | [^ |]+[|][^ ]+ ")
  if (take(" *[.][.][.]")) remarks = remarks " May be repeated."
  if (take(" *REQUIRED")) remarks = remarks " Required."
  if (take(" *Excludes:"))
    while ((rival = take(" +--[^ ]+")) != "") remarks = remarks " Not with " rival "."
  gsub(/ +/, " ", rest)
  print "option", command, flags, value, trim(remarks), trim(rest)
}

/^$/ { section = ""; next }
/^(Commands|Examples|Options|OPTIONS).*:$/ { section = tolower($1); next }

command == "" && section == "commands" { name = $1; $1 = ""; gsub(OFS, " "); print "command", name, trim($0) }
command == "" && section == "examples:" { print "example", trim($0) }
command == "" && sub(/^Status: /, "") { print "status", $0 }
command == "" { next }

sub(/^.*\[OPTIONS\] /, "") { print "usage", command, $0 }
section == "options:" && /^ +--?[a-zA-Z]/ && index($0, "-") < 20 { print_option(); option = trim($0) " "; next }
section == "options:" { option = option " " $0 }
END { print_option() }
