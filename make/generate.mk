# What flex and bison write, and the page's files as string literals.

# Grouped targets (GNU Make 4.3) keep a parallel build from running bison twice.
$(GENERATED)/parser.cpp $(GENERATED)/parser.h &: parser.yy | needs-build
	$(BISON) -Wall -Werror --defines=$(GENERATED)/parser.h -o $(GENERATED)/parser.cpp $<

# flex writes its report on backing up into the current directory.
$(GENERATED)/lexer.cpp: lexer.l | needs-build
	cd $(GENERATED) && $(FLEX) -b -o lexer.cpp ../../lexer.l
	@grep -qx 'No backing up.' $(GENERATED)/lex.backup || \
	  { echo 'lexer.l: the scanner backs up; see $(GENERATED)/lex.backup' >&2; exit 1; }

$(GENERATED)/%/parser.cpp $(GENERATED)/%/parser.h: src/%/parser.yy | needs-build
	@mkdir -p $(@D)
	$(BISON) -Wall -Werror --defines=$(@D)/parser.h -o $(@D)/parser.cpp $<

$(GENERATED)/%/lexer.cpp: src/%/lexer.l | needs-build
	@mkdir -p $(@D)
	$(FLEX) -o $@ $<

# The page's files become string literals. Its modules are joined into one, with main.js last.
PAGE := src/output/page
PAGE_SCRIPTS := $(filter-out %/main.js,$(sort $(wildcard $(PAGE)/*.js))) $(PAGE)/main.js
as_literal = { printf 'R"asset('; cat; echo ')asset"'; }

$(GENERATED)/picture.css.inc: src/output/picture.css | needs-build
	sed '/^\/\*/,/\*\//d' $< | $(as_literal) > $@

$(GENERATED)/page.js: $(PAGE_SCRIPTS) | needs-build
	awk '/^import /, /;/ { next } { sub(/^export /, ""); print }' $^ > $@

$(GENERATED)/page.html.inc: $(PAGE)/page.html src/output/picture.css $(PAGE)/page.css $(GENERATED)/page.js
	sed -e '/^ *\/\* STYLE/ {' -e 'r $(word 2,$^)' -e 'r $(word 3,$^)' -e 'd' -e '}' \
	  -e '/^ *\/\* SCRIPT/ {' -e 'r $(word 4,$^)' -e 'd' -e '}' $< | $(as_literal) > $@
