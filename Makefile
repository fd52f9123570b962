# `make help` lists the targets. Each kind of build has its own folder under build/.
VERSION := 1.0.0

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc)
endif
.DELETE_ON_ERROR:
.DEFAULT_GOAL := sudoku

# scripts/setup unpacks packages here when it has no root.
DEPS := build/deps
export PATH := $(CURDIR)/$(DEPS)/bin:$(PATH)
export CXX
export PYTHONDONTWRITEBYTECODE := 1

sources_in = $(sort $(shell find $(1) -name '*.cpp' 2>/dev/null))
TEXTBOOK := $(call sources_in,src/textbook)
LIBRARY := $(filter-out %/main.cpp,$(call sources_in,src))
PROGRAM := $(LIBRARY) src/cli/main.cpp
FUZZERS := $(call sources_in,tests/fuzz)
TESTS := $(filter-out $(FUZZERS),$(call sources_in,tests))
objects = $(patsubst %.cpp,build/$(1)/%.o,$(2))

# ---- Flags

is_clang = $(findstring clang,$(shell $(CXX) --version))
WARNINGS := -Wall -Wextra -Wpedantic -Wno-psabi
COMMON := -std=c++20 $(WARNINGS) -pthread -Isrc -isystem $(DEPS)/usr/include
INFO = -DSUDOKU_VERSION='"$(VERSION)"' -DSUDOKU_FLAGS='"$(strip $(1) $(CXXFLAGS))"'

# gprof drops the clones that g++ makes of a function and charges their calls to a neighbour, and it
# credits a tail call to the caller's caller.
KEEP_CALLS = -fno-optimize-sibling-calls $(if $(is_clang),,-fno-ipa-sra -fno-ipa-cp -fno-ipa-icf \
	-fno-partial-inlining -fno-reorder-blocks-and-partition)
TEXTBOOK_FLAGS = -O2 -g -fno-inline $(KEEP_CALLS)

# The vector kernel waits on long chains of logic unless they are interleaved, as clang does unasked.
KERNEL_FLAGS = $(if $(is_clang),,-fschedule-insns -fsched-pressure -fno-tree-reassoc)

FLAGS_release = -O2
FLAGS_profile = -O2 -g -pg $(KEEP_CALLS) -DSUDOKU_PROFILED
FLAGS_sanitize = -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
FLAGS_threads = -Og -g1 -fsanitize=thread
FLAGS_fuzz = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

# Loading shared libraries would take longer than solving a puzzle.
LIBRARIES := $(addprefix -L,$(DEPS)/usr/lib $(DEPS)/usr/lib/$(shell uname -m)-linux-gnu) \
	-static-libstdc++ -static-libgcc \
	-Wl,-Bstatic -lcadical -lpugixml -ledit -ltinfo -lbsd -lmd -Wl,-Bdynamic

# ---- Building

# Set-ups wait for each other, because apt takes one caller at a time.
.PRECIOUS: build/ready/%
build/ready/%: scripts/setup
	@mkdir -p $(@D)
	@flock $(@D) scripts/setup $*
	@touch $@

# $(1) is the kind of build, $(2) is src or tests, and $(3) adds flags.
define compile
build/$(1)/$(2)/precompiled.h.gch: $(2)/precompiled.h Makefile | build/ready/build $(if $(filter tests,$(2)),build/ready/test)
	@mkdir -p $$(@D)
	@cp $$< $$(@D)
	@$$(CXX) $$(COMMON) $$(FLAGS_$(1)) $(3) $$(CXXFLAGS) -x c++-header $$< -o $$@
build/$(1)/$(2)/%.o: $(2)/%.cpp build/$(1)/$(2)/precompiled.h.gch
	@mkdir -p $$(@D)
	@echo "$(1): $$<"
	@$$(CXX) $$(COMMON) $$(FLAGS_$(1)) $(3) $$(EXTRA) $$(CXXFLAGS) \
		$$(if $$(EXTRA),,-include build/$(1)/$(2)/precompiled.h) -MMD -MP -c $$< -o $$@
endef

# Test code is not optimised: that would take longer than running it.
define variant
$(call compile,$(1),src)
$(call compile,$(1),tests,-Itests -O0)
build/$(1)/src/cli/build_info.o: private EXTRA = $$(call INFO,$$(FLAGS_$(1)))
build/$(1)/src/engines/simd/target_%.o: private EXTRA = $$(KERNEL_FLAGS)
build/$(1)/tests/support/plain_solver.o: private EXTRA = -O2
build/$(1)/sudoku: $(call objects,$(1),$(PROGRAM))
	@$$(CXX) -pthread $$(FLAGS_$(1)) $$(LDFLAGS) $$^ $$(LIBRARIES) -o $$@
build/$(1)/sudoku-tests: $(call objects,$(1),$(LIBRARY) $(TESTS))
	@$$(CXX) -pthread $$(FLAGS_$(1)) $$(LDFLAGS) $$^ -lgtest_main -lgmock -lgtest $$(LIBRARIES) -o $$@
endef
$(foreach kind,release profile sanitize threads fuzz,$(eval $(call variant,$(kind))))
build/profile/src/textbook/%.o: private EXTRA = $(TEXTBOOK_FLAGS)
build/fuzz/%: override CXX = clang++
-include $(shell find build -name '*.d' -not -path '$(DEPS)/*' 2>/dev/null)

sudoku: build/release/sudoku ## build ./sudoku (the default)
	@cp -f $< $@

sudoku-pg: build/profile/sudoku
	@cp -f $< $@

sudoku-textbook: $(TEXTBOOK) src/textbook/textbook.h Makefile | build/ready/compiler
	$(CXX) -std=c++11 $(WARNINGS) $(TEXTBOOK_FLAGS) -pg $(CXXFLAGS) $(TEXTBOOK) -o $@

# The same without -pg, to measure what profiling costs.
build/release/sudoku-textbook: $(TEXTBOOK) src/textbook/textbook.h Makefile | build/ready/compiler
	@mkdir -p $(@D)
	$(CXX) -std=c++11 $(WARNINGS) $(TEXTBOOK_FLAGS) $(CXXFLAGS) $(TEXTBOOK) -o $@

.PHONY: run profile report bench
run: sudoku ## build, then solve both samples
	./sudoku puzzles/sample-puzzle-1
	./sudoku puzzles/sample-puzzle-2-hard

profile: sudoku-pg sudoku-textbook ## build ./sudoku-pg and ./sudoku-textbook, for gprof

report: sudoku profile build/release/sudoku-textbook | build/ready/report ## write report.md and docs/report/
	scripts/profile --project-report

bench: sudoku | build/ready/bench ## time ./sudoku against qqwing; ARGS go to scripts/bench
	scripts/bench $(ARGS)

# ---- Installing

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
COMMANDS := sudoku sudoku-pg sudoku-profile

.PHONY: install uninstall deb
install: sudoku sudoku-pg ## install under PREFIX (/usr/local), inside DESTDIR if set
	install -D -t "$(ROOT)/bin" sudoku sudoku-pg
	install -D -t "$(ROOT)/share/sudoku" scripts/profile
	ln -sf ../share/sudoku/profile "$(ROOT)/bin/sudoku-profile"
	@find scripts/sudoku_tools -name '*.py' | while read -r file; do \
		install -D -m 644 "$$file" "$(ROOT)/share/sudoku/$${file#scripts/}" || exit; done
	install -D -m 644 -t "$(ROOT)/share/sudoku/puzzles" puzzles/*
	install -D -m 644 -t "$(ROOT)/share/man/man1" docs/man/*.1
	install -D -m 644 -t "$(ROOT)/share/doc/sudoku" docs/*.md docs/LICENSE
	@for name in $(COMMANDS); do install -D -m 644 scripts/completion.bash \
		"$(ROOT)/share/bash-completion/completions/$$name" || exit; done

uninstall: ## undo make install
	rm -rf "$(ROOT)/share/sudoku" "$(ROOT)/share/doc/sudoku"
	for name in $(COMMANDS); do rm -f "$(ROOT)/bin/$$name" "$(ROOT)/share/man/man1/$$name.1" \
		"$(ROOT)/share/bash-completion/completions/$$name"; done

deb: sudoku sudoku-pg | build/ready/deb ## build a Debian package in build/
	rm -rf build/deb
	$(MAKE) install DESTDIR=build/deb PREFIX=/usr
	scripts/package build/deb $(VERSION) build

# ---- Checking

.PHONY: test test-sanitize test-threads test-long test-wiki fuzz lint format
# The tests run the program that SUDOKU names; FILTER picks among them.
run_tests = SUDOKU=$(1) build/$(2)/sudoku-tests --gtest_brief=1 --gtest_filter='$(or $(FILTER),$(3),*)'

test: sudoku profile build/release/sudoku-tests ## run the tests
	$(call run_tests,./sudoku,release)
	$(if $(FILTER),,PYTHONPATH=scripts python3 -m unittest discover -s tests/scripts)

test-sanitize: profile build/sanitize/sudoku build/sanitize/sudoku-tests ## run the C++ tests under ASan and UBSan
	$(call run_tests,build/sanitize/sudoku,sanitize)

test-threads: build/threads/sudoku build/release/sudoku-tests ## run the tests of threads under ThreadSanitizer
	$(call run_tests,build/threads/sudoku,release,Threads.*)

test-long: build/release/sudoku-tests ## check the vector engine on millions of random grids
	SUDOKU_TEST_SCALE=1000 $(call run_tests,./sudoku,release,*SimdTarget*)

test-wiki: | build/ready/wiki ## render the wiki page with the real MediaWiki, and check its text
	PYTHONPATH=scripts python3 -m unittest discover -s tests/scripts -p 'mediawiki_check.py'

FUZZ_SECONDS := 60
build/fuzz/readers: $(call objects,fuzz,$(FUZZERS) $(filter src/io/% src/grid/%,$(LIBRARY)))
	@$(CXX) $(FLAGS_fuzz) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@
fuzz: | build/ready/fuzz ## fuzz the readers for FUZZ_SECONDS
	@$(MAKE) build/fuzz/readers
	@mkdir -p build/fuzz/corpus
	build/fuzz/readers -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=build/fuzz/ \
		build/fuzz/corpus $(wildcard tests/fuzz/seeds)

CPP_FILES = $(sort $(shell find src tests -name '*.cpp' -o -name '*.h'))
SHELL_FILES := scripts/setup scripts/package scripts/completion.bash .ci/run
PYTHON_FILES = scripts $(wildcard scripts/profile scripts/bench)

# clang-tidy spends seconds on the standard headers of each file it is given. So it gets a folder at
# a time, as one file, and names must be unique within a folder. Each vector target stands alone.
TIDY_ALONE := $(wildcard src/engines/simd/target_*.cpp) src/io/fmt_library.cpp
TIDY_FOLDERS = $(sort $(dir $(filter %.cpp,$(CPP_FILES))))
tidy = clang-tidy --quiet $(1) -- $(COMMON) -I. -Itests $(call INFO,) >$@.log 2>&1 || { cat $@.log; exit 1; }

build/tidy/%.cpp.ok: $(CPP_FILES) .clang-tidy | build/ready/build build/ready/lint
	@mkdir -p $(@D)
	@echo "tidy: $*.cpp"
	@$(call tidy,$*.cpp)
	@touch $@

build/tidy/%/folder.ok: $(CPP_FILES) .clang-tidy | build/ready/build build/ready/test build/ready/lint
	@mkdir -p $(@D)
	@echo "tidy: $*"
	@printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' \
		$(filter-out $(TIDY_ALONE),$(wildcard $*/*.cpp)) >$(@D)/folder.cpp
	@$(call tidy,$(@D)/folder.cpp)
	@touch $@

lint: $(TIDY_FOLDERS:%=build/tidy/%folder.ok) $(TIDY_ALONE:%=build/tidy/%.ok) ## run the linters
	@clang-format --dry-run --Werror $(CPP_FILES)
	shellcheck $(SHELL_FILES)
	flake8 $(PYTHON_FILES) tests
	mypy --strict --scripts-are-modules --cache-dir build/mypy $(PYTHON_FILES)

format: | build/ready/lint ## format the C++
	@clang-format -i $(CPP_FILES)

.PHONY: clean help
clean: ## remove what was built, but not the unpacked packages
	rm -rf sudoku sudoku-pg sudoku-textbook $(filter-out $(DEPS),$(wildcard build/*))

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' Makefile | awk -F'|' '{printf "  %-14s %s\n", $$1, $$2}'
