# Reads the rows of help.awk, then fills in the template of the completion.

function print_arms(keys, count, texts,    at) {
  for (at = 1; at <= count; at++) printf "    %s) echo '%s' ;;\n", keys[at], texts[keys[at]]
}

NR == FNR {
  if ($1 == "command") {
    commands[++command_count] = $2
    names = names " " $2
    if (summary == "") summary = $3
  }
  if ($1 == "usage") operands[$2] = $3
  if ($1 != "option") next
  options[$2] = options[$2] " " $3
  gsub(/ /, " | ", $3)
  if ($4 != "" && !($3 in values)) { flags[++flag_count] = $3; values[$3] = $4 }
  next
}

/# OPTIONS$/ { print_arms(commands, command_count, options); next }
/# OPERANDS$/ { print_arms(commands, command_count, operands); next }
/# VALUES$/ { print_arms(flags, flag_count, values); next }
{
  # Two versions under different names must not share their functions.
  prefix = "_" program "_"
  gsub(/[^A-Za-z0-9]/, "_", prefix)
  gsub(/_graph_/, prefix)
  gsub(/@SUMMARY@/, summary)
  gsub(/@COMMANDS@/, substr(names, 2))
  gsub(/@PROGRAM@/, program)
  print
}
