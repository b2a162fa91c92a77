# Bash completion for @PROGRAM@: @SUMMARY@
# shellcheck shell=bash

_graph_commands='@COMMANDS@'

_graph_options_of() {
  case $1 in
    # OPTIONS
  esac
}

_graph_operands_of() {
  case $1 in
    # OPERANDS
  esac
}

# What an option takes, as --help spells it; nothing for a flag.
_graph_value_of() {
  case $1 in
    # VALUES
  esac
}

_graph_offer() { mapfile -t COMPREPLY < <(compgen -W "$1" -- "$current"); }

# Readline's own completion knows best how to quote a file's name.
_graph_offer_files() { compopt -o default; }

# The functions of the files on the line, if their names need no quoting.
_graph_offer_functions() {
  local word files=()
  for word in "${COMP_WORDS[@]:1}"; do
    word=${word//[\\\'\"]/}
    [[ $word != -* && -f $word ]] && files+=("$word")
  done
  _graph_offer "$("${program/#\~/$HOME}" list --json "${files[@]}" 2>/dev/null |
    sed -n 's/.*"name":"\([A-Za-z0-9_.-]*\)".*/\1/p')"
}

_graph_offer_value() {
  case $1 in
    FILE) _graph_offer_files ;;
    DIR) compopt -o dirnames ;;
    PATTERN) _graph_offer_functions ;;
    *'|'*) _graph_offer "$(tr '|' '\n' <<<"$1" | grep -v '^[A-Z]*$')" ;;
  esac
}

# The first operand is a command or a file.
_graph_offer_first() {
  _graph_offer "$_graph_commands"
  if ((${#COMPREPLY[@]} == 0)); then
    _graph_offer_files
  else
    compopt -o filenames
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}

# Reads the words before the cursor into the caller's command, operands, value and only_operands.
_graph_read_line() {
  local word
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $value ]]; then
      [[ $word == = ]] || value= # bash splits --labels=none into three words
    elif [[ $word == -- ]]; then
      only_operands=yes
    elif [[ $word == -?* && ! $only_operands ]]; then
      value=$(_graph_value_of "$word")
    elif [[ ! $command$only_operands && $operands == 0 && $(_graph_options_of "$word") ]]; then
      command=$word
    else
      operands=$((operands + 1))
    fi
  done
}

_graph_complete() {
  local program=$1 current=$2 command='' operands=0 value='' only_operands=''
  COMPREPLY=()
  _graph_read_line
  if [[ $command == run && $operands != 0 ]]; then
    return # the words after the file go to its @main
  elif [[ $value ]]; then
    _graph_offer_value "$value"
  elif [[ $current == -* && ! $only_operands ]]; then
    _graph_offer "$(_graph_options_of "${command:-${_graph_commands%% *}}")"
  elif [[ ! $command$only_operands && $operands == 0 ]]; then
    _graph_offer_first
  elif [[ $operands != 0 || $(_graph_operands_of "$command") != OPCODES* ]]; then
    _graph_offer_files
  fi
}

complete -F _graph_complete @PROGRAM@
