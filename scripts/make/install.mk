# Installing and packaging.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
LIBDIR ?= $(PREFIX)/lib
COMMANDS := sudoku sudoku-pg sudoku-profile

# The loader's cache covers only the system's library folders, which `ldconfig -vNX` lists without
# changing anything. A package's files, under DESTDIR, are the package manager's to announce.
refresh_loader_cache = PATH=$$PATH:/sbin; if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then \
	ldconfig -vNX 2>/dev/null | sed -n 's|^\(/[^:]*\):.*|\1|p' | while read -r folder; do \
	if [ "$$folder" -ef "$(LIBDIR)" ]; then ldconfig; fi; done; fi

.PHONY: install uninstall deb
install: sudoku sudoku-pg library ## install under PREFIX (/usr/local), inside DESTDIR if set
	install -D -t "$(ROOT)/bin" sudoku sudoku-pg
	install -D -m 644 -t "$(ROOT)/include" src/api/sudoku.h
	install -D -m 644 build/release/libsudoku.so "$(DESTDIR)$(LIBDIR)/libsudoku.so.$(VERSION)"
	ln -sf libsudoku.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libsudoku.so"
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(subst $(PREFIX)/,$${prefix}/,$(LIBDIR))' 'Name: sudoku' \
		'Description: Sudoku solver' 'Version: $(VERSION)' 'Cflags: -I"$${prefix}/include"' \
		'Libs: -L"$${libdir}" $(LINK_LIBRARY)' >build/sudoku.pc
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)/pkgconfig" build/sudoku.pc
	install -D -t "$(ROOT)/share/sudoku" scripts/profile
	ln -sf ../share/sudoku/profile "$(ROOT)/bin/sudoku-profile"
	@find scripts/sudoku_tools -name '*.py' -o -name '*.[ch]' | while read -r file; do \
		install -D -m 644 "$$file" "$(ROOT)/share/sudoku/$${file#scripts/}" || exit; done
	install -D -m 644 -t "$(ROOT)/share/sudoku/puzzles" puzzles/*
	install -D -m 644 -t "$(ROOT)/share/man/man1" docs/man/*.1
	install -D -m 644 -t "$(ROOT)/share/doc/sudoku" docs/*.md docs/LICENSE
	@for name in $(COMMANDS); do install -D -m 644 scripts/completion.bash \
		"$(ROOT)/share/bash-completion/completions/$$name" || exit; done
	@$(refresh_loader_cache)

uninstall: ## undo make install
	rm -rf "$(ROOT)/share/sudoku" "$(ROOT)/share/doc/sudoku"
	rm -f "$(ROOT)/include/sudoku.h" "$(DESTDIR)$(LIBDIR)"/libsudoku.so* \
		"$(DESTDIR)$(LIBDIR)/pkgconfig/sudoku.pc"
	for name in $(COMMANDS); do rm -f "$(ROOT)/bin/$$name" "$(ROOT)/share/man/man1/$$name.1" \
		"$(ROOT)/share/bash-completion/completions/$$name"; done
	@$(refresh_loader_cache)

deb: sudoku sudoku-pg library | build/ready/deb ## build a Debian package in build/
	rm -rf build/deb
	$(MAKE) install DESTDIR=build/deb PREFIX=/usr
	scripts/package build/deb $(VERSION) build
