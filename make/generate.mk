# What flex and bison write, and the page's files as string literals.

RULES := make/generate.mk

# $(call generate,COMMAND) makes NAME.EXTENSION, and records the checksum of its inputs in NAME.sum.
# While that equals the tarball's, it takes the tarball's files and runs no command. Times could not
# decide this: copying a folder changes them.
input_sum = $(shell cat $^ | cksum)
bundled_stem = $(basename $(@:$(GENERATED)/%=$(BUNDLED)/generated/%))
is_bundled = $(shell echo '$(input_sum)' | cmp -s - $(bundled_stem).sum && echo yes)
define generate
@mkdir -p $(@D)
$(if $(is_bundled),cp $(bundled_stem).* $(@D),$1)
@echo '$(input_sum)' > $(basename $@).sum
endef

# In the tarball, only an edit brings a need for flex or bison.
define require
@tools/packages has $1 || { echo '$< has changed since the tarball was made, so the build needs $1.' \
  'Install $1, or undo the change.' >&2; exit 1; }
endef

define run_bison
$(call require,bison)
$(BISON) -Wall -Werror --defines=$(@D)/parser.h -o $(@D)/parser.cpp $<
endef

define run_flex
$(call require,flex)
$(FLEX) -o $@ $<
endef

# flex writes its report on backing up into the current directory.
define run_flex_without_backing_up
$(call require,flex)
cd $(GENERATED) && $(FLEX) -b -o lexer.cpp ../../lexer.l
@grep -qx 'No backing up.' $(GENERATED)/lex.backup || \
  { echo 'lexer.l: the scanner backs up; see $(GENERATED)/lex.backup' >&2; exit 1; }
endef

# In a pattern rule, one run makes both targets. Other rules need GNU Make 4.3 for that.
$(GENERATED)/%.cpp $(GENERATED)/%.h: %.yy $(RULES) | needs-build
	$(call generate,$(run_bison))

$(GENERATED)/%.cpp $(GENERATED)/%.h: src/%.yy $(RULES) | needs-build
	$(call generate,$(run_bison))

$(GENERATED)/lexer.cpp: lexer.l $(RULES) | needs-build
	$(call generate,$(run_flex_without_backing_up))

$(GENERATED)/%/lexer.cpp: src/%/lexer.l $(RULES) | needs-build
	$(call generate,$(run_flex))

# The page's files become string literals. Its modules are joined into one, with main.js last.
PAGE := src/output/page
PAGE_STYLES := src/output/writers/picture.css $(PAGE)/page.css
PAGE_SCRIPTS := $(filter-out %/main.js,$(sort $(wildcard $(PAGE)/*.js))) $(PAGE)/main.js
as_literal = { printf 'R"asset('; cat; echo ')asset"'; }

define join_page
awk '/^import /, /;/ { next } { sub(/^export /, ""); print }' $(PAGE_SCRIPTS) > $(GENERATED)/page.js
sed -e '/^ *\/\* STYLE/ {' $(PAGE_STYLES:%=-e 'r %') -e 'd' -e '}' \
  -e '/^ *\/\* SCRIPT/ {' -e 'r $(GENERATED)/page.js' -e 'd' -e '}' $< | $(as_literal) > $@
endef

strip_comments = sed '/^\/\*/,/\*\//d' $< | $(as_literal) > $@

$(GENERATED)/picture.css.inc: src/output/writers/picture.css $(RULES) | needs-build
	$(call generate,$(strip_comments))

$(GENERATED)/page.html.inc: $(PAGE)/page.html $(PAGE_STYLES) $(PAGE_SCRIPTS) $(RULES) | needs-build
	$(call generate,$(join_page))
