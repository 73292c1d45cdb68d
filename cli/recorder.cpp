#include "cli/recorder.hpp"

#include <set>

#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/stored_cases.hpp"
#include "fuzz/diagnosis/locator.hpp"

namespace seamfuzz::cli {
namespace {

// A disk that is full for now is no reason to stop.
class Recorder {
 public:
  Recorder(OutputFolder& output, const Results& context) : output_(output), context_(context) {}

  Results completed(Results results) const {
    results.build = {SEAMFUZZ_VERSION, SEAMFUZZ_COMPILER, SEAMFUZZ_FLAGS, latest_catalogue()};
    results.baseline = context_.baseline;
    results.level = context_.level;
    results.diff_notes = context_.diff_notes;
    return results;
  }

  void save(const Results& results) {
    attempt([&] { output_.write(completed(results)); });
  }

  void save(const fuzz::Target& target, const std::vector<fuzz::Case>& learned) {
    if (target.diff) return;
    CorpusEntry entry = empty_entry(target.empty_run());
    entry.learned = fuzz::to_stored(learned);
    // The first lane to resume from the corpus decides which of its cases are still of use.
    const bool prunes = pruned_.insert(&target).second;
    attempt([&] {
      output_.add_to_corpus(entry,
                            prunes ? fuzz::to_stored(target.learned) : std::vector<StoredCase>{});
    });
  }

 private:
  void attempt(const std::function<void()>& write) {
    try {
      write();
    } catch (const std::runtime_error& error) {
      if (!has_failed_) complain(std::string("note: ") + error.what() + "; the campaign goes on");
      has_failed_ = true;
    }
  }

  OutputFolder& output_;
  const Results& context_;
  std::set<const fuzz::Target*> pruned_;
  bool has_failed_ = false;
};

}  // namespace

Results run_and_record(const std::vector<fuzz::Target>& targets, const Settings& settings,
                       unsigned jobs, OutputFolder& output, const Results& context) {
  Recorder recorder(output, context);
  std::optional<ProgressLine> line(std::in_place);
  Results results =
      fuzz::run_campaign(targets, settings, jobs,
                         {.on_progress = [&](const Progress& progress) { line->show(progress); },
                          .on_results = [&](const Results& so_far) { recorder.save(so_far); },
                          .on_learned = [&](const auto&... what) { recorder.save(what...); }});
  line.reset();
  if (!results.cut_short) fuzz::locate_thresholds(results, targets, complain);
  return recorder.completed(std::move(results));
}

}  // namespace seamfuzz::cli
