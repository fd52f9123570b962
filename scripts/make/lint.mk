# The linters.

CPP_FILES := $(sort $(shell find src tests -name '*.cpp' -o -name '*.h'))
C_FILES := $(wildcard scripts/*.c scripts/sudoku_tools/preload/*.[ch])
SHELL_FILES := scripts/setup scripts/probe scripts/package scripts/completion.bash tests/systems tests/cpus .ci/run
PYTHON_FILES := scripts scripts/profile scripts/bench

TIDY_FLAGS = $(WARNINGS) $(INCLUDES) -Itests $(CPPFLAGS) $(call info_for,) -std=c++20
$(eval $(call record,build/tidy/flags,$$(shell clang-tidy --version 2>/dev/null | grep version) $$(TIDY_FLAGS)))
build/tidy/flags: | build/ready/build build/ready/test build/ready/lint

# clang-tidy takes seconds a file, so each is read again only when it or one of its headers changes.
build/tidy/%.ok: %.cpp .clang-tidy build/tidy/flags
	@mkdir -p $(@D)
	@echo "tidy: $<"
	@$(CXX) $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) >$(@:.ok=.log) 2>&1 || { cat $(@:.ok=.log); exit 1; }
	@touch $@

# Most of those seconds go on the standard headers. So from a clean checkout it is three times as
# quick to read each folder as one file. Where that finds anything, if only that two files use one
# name, its files are read one by one after all.
APART := src/base/formatted.cpp $(wildcard src/engines/vector/target_*.cpp)
TOGETHER := $(filter-out $(APART),$(filter %.cpp,$(CPP_FILES)))
FOLDERS := $(sort $(dir $(TOGETHER)))
files_in = $(filter $(wildcard $(1)*.cpp),$(TOGETHER))

$(FOLDERS:%=tidy-%): tidy-%: build/tidy/flags
	@mkdir -p build/tidy/$*
	@echo "tidy: $*"
	@printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' $(call files_in,$*) >build/tidy/$*folder.cpp
	@clang-tidy --quiet build/tidy/$*folder.cpp -- -I. $(TIDY_FLAGS) >build/tidy/$*folder.log 2>&1 || \
		$(MAKE) $(patsubst %.cpp,build/tidy/%.ok,$(call files_in,$*))

.PHONY: lint lint-afresh lint-others format $(FOLDERS:%=tidy-%)
lint: $(patsubst %.cpp,build/tidy/%.ok,$(TOGETHER) $(APART)) lint-others ## run the linters
lint-afresh: $(FOLDERS:%=tidy-%) $(APART:%.cpp=build/tidy/%.ok) lint-others ## the same, sooner on a clean checkout

lint-others: | build/ready/lint
	@clang-format --dry-run --Werror $(CPP_FILES) $(C_FILES)
	@# These define functions of libc's, whose parameters have reserved names there.
	@clang-tidy --quiet --checks=-readability-inconsistent-declaration-parameter-name \
		$(filter %.c,$(C_FILES)) -- -Wall -Wextra -Werror -Isrc/api
	shellcheck $(SHELL_FILES)
	flake8 $(PYTHON_FILES) tests
	mypy --strict --scripts-are-modules --cache-dir build/mypy $(PYTHON_FILES)

format: | build/ready/lint ## format the C++
	@clang-format -i $(CPP_FILES) $(C_FILES)
