# Installing, the Debian package and the tarball. The scripts in packaging/ do the work.

PREFIX ?= /usr/local
VERSION = $(or $(shell sed -n 's/.*"graph \([0-9][0-9.]*\)\\n".*/\1/p' src/cli/about.h), \
  $(error src/cli/about.h does not state the version))

# Only the command line sets these. In the environment they may mean anything: WSL sets NAME.
PROGRAM = graph
NAME = graph-$(VERSION)
OUTDIR = .

# GNU plotutils has /usr/bin/graph.
deb: PROGRAM = irgraph

# A value as one word of the shell, whatever it holds.
quote = '$(subst ','\'',$1)'
settings = $(foreach name,$1,$(name)=$(call quote,$($(name))))

.PHONY: install uninstall install-bril-names uninstall-bril-names deb dist distcheck test-packaging

install install-bril-names: $(BINARY)
install: $(MANUAL_WRITER)

install uninstall install-bril-names uninstall-bril-names:
	@$(call settings,BINARY MANUAL_WRITER PROGRAM PREFIX DESTDIR) packaging/install $@

deb: $(BINARY) $(MANUAL_WRITER) | needs-deb
	@$(call settings,BINARY MANUAL_WRITER PROGRAM VERSION DEMANGLER) packaging/deb/build $(call quote,$(OUTDIR))

dist: $(GRAMMAR_SOURCES) $(GENERATED_HEADERS)
	@$(call settings,NAME) packaging/dist $(call quote,$(OUTDIR)) $^

distcheck: dist
	@packaging/distcheck $(call quote,$(OUTDIR)/$(NAME).tgz)

# These take minutes, and a sanitizer would add nothing to them, so `make test` leaves them out.
test-packaging: | needs-packaging
	$(MAKE) test TESTS=packaging
