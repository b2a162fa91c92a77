# make test    compile test.c with the plugin in each mode, and count each variable's lines

MODES := intra inter
PLUGIN := ../../build/dump_vars.so

.PHONY: test clean FORCE

test: $(MODES:%=%/dump-vars)
	@awk -F '\t' 'BEGIN { row = "%-10s %-9s %5s %5s\n"; printf row, "kind", "variable", "intra", "inter" } \
	  FILENAME ~ /^intra/ { intra[$$2]++; next } \
	  !inter[$$2]++ { names[++count] = $$2; kinds[count] = $$1 } \
	  END { for (i = 1; i <= count; i++) printf row, kinds[i], names[i], intra[names[i]], inter[names[i]] }' $^

%/dump-vars: test.c $(PLUGIN) FORCE
	@mkdir -p $*
	$(CC) $(CFLAGS) -fplugin=$(PLUGIN) -fplugin-arg-dump_vars-mode=$* -fplugin-arg-dump_vars-file=$@ -c $< -o $*/test.o

$(PLUGIN): FORCE
	@$(MAKE) --no-print-directory -C ../.. plugin

clean:
	rm -rf $(MODES)
