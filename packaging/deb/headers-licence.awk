# Keeps of a library's Debian copyright file what covers its headers, and so leaves out the terms of
# its tests, tools and documents.

BEGIN { RS = ""; ORS = "\n\n" }

function licence(    name) {
  match($0, /(^|\n)License: [^\n]*/)
  name = substr($0, RSTART, RLENGTH)
  sub(/^\n/, "", name)
  return name
}

# A file in free form cannot be taken apart.
NR == 1 && !/^Format:/ { whole = 1 }

whole { print; next }
/^Files: (\*\n|include\/)/ { used[licence()] = 1; print }
/^License:/ && licence() in used { print }
