# What macOS needs beyond other systems.

ifneq ($(findstring darwin,$(MAKE_HOST)),)

# The compiler does not search Homebrew's folder on Apple silicon. Homebrew keeps its bison and flex out
# of PATH, where Apple's older ones are.
HOMEBREW := $(shell brew --prefix 2>/dev/null)
ifneq ($(HOMEBREW),)
override CPPFLAGS += -isystem $(HOMEBREW)/include
export PATH := $(HOMEBREW)/opt/bison/bin:$(HOMEBREW)/opt/flex/bin:$(PATH)
endif

# iconv is not part of the C library.
override LDLIBS += -liconv

# The other groups serve the tests, the plugin and the Debian package.
SETUP_GROUPS := build grammar demo

ifneq ($(filter test% fuzz% lint,$(MAKECMDGOALS)),)
$(error The tests and the lint need GNU/Linux, for GCC's plugins and GNU's core utilities. \
  To try the build, run '$(MAKE) demo')
endif

endif
