# Installing.

PREFIX ?= /usr/local
BRIL_NAMES := brili bril2json bril2txt brilck ts2bril

# The program gets a folder of its own, since GNU plotutils has a `graph` too.
install-bril-names: $(BINARY)
	@for name in $(BRIL_NAMES); do link='$(DESTDIR)$(PREFIX)/bin/'$$name; \
	  [ ! -e "$$link" ] || [ -L "$$link" ] || \
	  { echo "$$link is another program; remove it, or choose another PREFIX" >&2; exit 1; }; done
	install -d '$(DESTDIR)$(PREFIX)/bin' '$(DESTDIR)$(PREFIX)/libexec/graph'
	install $(BINARY) '$(DESTDIR)$(PREFIX)/libexec/graph/graph'
	for name in $(BRIL_NAMES); do \
	  ln -sf ../libexec/graph/graph '$(DESTDIR)$(PREFIX)/bin/'$$name || exit; done

uninstall-bril-names:
	for name in $(BRIL_NAMES); do link='$(DESTDIR)$(PREFIX)/bin/'$$name; \
	  [ "$$(readlink "$$link")" != ../libexec/graph/graph ] || rm "$$link" || exit; done
	rm -rf '$(DESTDIR)$(PREFIX)/libexec/graph'
