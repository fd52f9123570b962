# Sanitizers are slow to build with, so their builds take two shortcuts.

# First, some of the release's objects serve. For ASan, one vector target stands for all, and CLI11
# is not ours to check. ThreadSanitizer also does without code that keeps to its own thread's data;
# the readers do not, since they share their compiled patterns.
REUSED_sanitize := src/cli/options.cpp %/target_avx512.cpp %/target_portable.cpp
REUSED_threads := $(REUSED_sanitize) %/target_avx2.cpp src/cli/prompt/% src/rules/% \
	src/io/write/% src/logic/% src/engines/sat/% src/engines/filter/% src/textbook/%

# Second, a folder is compiled as one file, which instantiates the standard templates only once.
BY_ITSELF := src/base/formatted.cpp src/cli/build_info.cpp src/cli/main.cpp src/api/% \
	src/engines/vector/% src/textbook/% tests/%
joinable = $(filter-out $(REUSED_$(1)) $(BY_ITSELF),$(2))
sanitized = $(patsubst %,build/$(1)/%folder.o,$(sort $(dir $(call joinable,$(1),$(2))))) \
	$(patsubst %.cpp,build/$(1)/%.o,$(filter $(BY_ITSELF),$(filter-out $(REUSED_$(1)),$(2)))) \
	$(patsubst %.cpp,build/release/%.o,$(filter $(REUSED_$(1)),$(2)))

# If that fails, if only because two files use one name, they are compiled one by one after all. The
# result is then dated back, so that make always asks them whether they have changed.
define folder_rule
build/$(1)/$(2)folder.o: $(3) build/$(1)/src/precompiled.h.gch
	@mkdir -p $$(@D)
	@echo "$(1): $(2)"
	@printf '#include "%s"\n' $(3) >$$(@:.o=.cpp)
	@$$(call compile,$(1),-I. -include build/$(1)/src/precompiled.h) -MMD -MP -c $$(@:.o=.cpp) -o $$@ \
		2>$$(@:.o=.log) || { $$(MAKE) $(3:%.cpp=build/$(1)/%.o) && \
		$$(CXX) -r -nostdlib $(3:%.cpp=build/$(1)/%.o) -o $$@ && touch -t 200001010000 $$@; }
endef
$(foreach kind,sanitize threads,$(foreach folder,$(sort $(dir $(call joinable,$(kind),$(SOURCES)))), \
	$(eval $(call folder_rule,$(kind),$(folder),$(call joinable,$(kind),$(wildcard $(folder)*.cpp))))))
