# Installing and packaging.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
LIBDIR ?= $(PREFIX)/lib
COMMANDS := sudoku sudoku-pg sudoku-profile

.PHONY: install uninstall deb
install: sudoku sudoku-pg library ## install under PREFIX (/usr/local), inside DESTDIR if set
	install -D -t "$(ROOT)/bin" sudoku sudoku-pg
	install -D -m 644 -t "$(ROOT)/include" src/api/sudoku.h
	install -D -m 644 build/release/libsudoku.so "$(DESTDIR)$(LIBDIR)/libsudoku.so.$(VERSION)"
	ln -sf libsudoku.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libsudoku.so"
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(subst $(PREFIX)/,$${prefix}/,$(LIBDIR))' 'Name: sudoku' \
		'Description: Sudoku solver' 'Version: $(VERSION)' 'Cflags: -I"$${prefix}/include"' \
		'Libs: -L"$${libdir}" -lsudoku' >build/sudoku.pc
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)/pkgconfig" build/sudoku.pc
	install -D -t "$(ROOT)/share/sudoku" scripts/profile
	ln -sf ../share/sudoku/profile "$(ROOT)/bin/sudoku-profile"
	@find scripts/sudoku_tools -name '*.py' | while read -r file; do \
		install -D -m 644 "$$file" "$(ROOT)/share/sudoku/$${file#scripts/}" || exit; done
	install -D -m 644 -t "$(ROOT)/share/sudoku/puzzles" puzzles/*
	install -D -m 644 -t "$(ROOT)/share/man/man1" docs/man/*.1
	install -D -m 644 -t "$(ROOT)/share/doc/sudoku" docs/*.md docs/LICENSE
	@for name in $(COMMANDS); do install -D -m 644 scripts/completion.bash \
		"$(ROOT)/share/bash-completion/completions/$$name" || exit; done
	@if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then PATH=$$PATH:/sbin ldconfig; fi

uninstall: ## undo make install
	rm -rf "$(ROOT)/share/sudoku" "$(ROOT)/share/doc/sudoku"
	rm -f "$(ROOT)/include/sudoku.h" "$(DESTDIR)$(LIBDIR)"/libsudoku.so* \
		"$(DESTDIR)$(LIBDIR)/pkgconfig/sudoku.pc"
	for name in $(COMMANDS); do rm -f "$(ROOT)/bin/$$name" "$(ROOT)/share/man/man1/$$name.1" \
		"$(ROOT)/share/bash-completion/completions/$$name"; done

deb: sudoku sudoku-pg library | build/ready/deb ## build a Debian package in build/
	rm -rf build/deb
	$(MAKE) install DESTDIR=build/deb PREFIX=/usr
	scripts/package build/deb $(VERSION) build
