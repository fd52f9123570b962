# The linters.

CPP_FILES := $(sort $(shell find src tests -name '*.cpp' -o -name '*.h'))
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

.PHONY: lint format
lint: $(patsubst %.cpp,build/tidy/%.ok,$(filter %.cpp,$(CPP_FILES))) | build/ready/lint ## run the linters
	@clang-format --dry-run --Werror $(CPP_FILES)
	shellcheck $(SHELL_FILES)
	flake8 $(PYTHON_FILES) tests
	mypy --strict --scripts-are-modules --cache-dir build/mypy $(PYTHON_FILES)

format: | build/ready/lint ## format the C++
	@clang-format -i $(CPP_FILES)
