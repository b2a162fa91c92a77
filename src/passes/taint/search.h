#pragma once

#include <deque>
#include <map>

#include "passes/taint/budget.h"
#include "passes/taint/trails.h"
#include "support/interner.h"

namespace graph::dataflow {

/// Follows what the sources yield, forward along the use-def chains. It is the tabulation algorithm
/// of Reps, Horwitz and Sagiv, "Precise Interprocedural Dataflow Analysis via Graph Reachability"
/// (1995).
///
/// A state says that a write holds tainted data or, for a write of memory, that some region does
/// after it. A callee is searched once for each way into it, and the ways out that this finds are
/// its summary. All sure states are expanded before any doubtful one, so a sure way is found if
/// there is one.
class TaintSearch {
 public:
  TaintSearch(const ModuleFlow&, const TaintQuery&);

  /// As for find_taint_flows.
  bool run(const std::function<void(const TaintFlow&)>& report);

 private:
  enum class ContextId : std::uint32_t {};
  enum class RegionId : std::uint32_t {};
  enum class SourceId : std::uint32_t {};
  enum class StateId : std::uint32_t {};

  /// The data is in a value, and not in memory.
  static constexpr RegionId no_region = no_id<RegionId>;

  // These stand in place of a write, for states that lie outside all steps.
  static constexpr AccessId returned{UINT32_MAX - 1};
  static constexpr AccessId thrown{UINT32_MAX - 2};
  static constexpr AccessId calling_back{UINT32_MAX - 3};  // an unknown callee has the data
  static constexpr AccessId called_back{UINT32_MAX - 4};   // a callback has returned it
  static constexpr AccessId outside{UINT32_MAX - 5};       // it is in memory while other files run

  struct State {
    ContextId context;
    FunctionId function;
    AccessId write;
    RegionId region;

    [[nodiscard]] std::uint64_t hash() const {
      return mix(pack(index_of(context), index_of(function))) +
             pack(index_of(write), index_of(region));
    }
    friend bool operator==(const State&, const State&) = default;
  };

  /// A bit for each state of a group.
  struct Marks {
    std::uint64_t seen = 0;
    std::uint64_t sure = 0;
  };

  /// Where the search stands, and how it came there.
  struct Cursor {
    ContextId context;
    FunctionId function;
    SourceId source;
    TrailId trail;
    bool is_doubtful;
  };

  struct Visit {
    Cursor cursor;
    AccessId write;
    RegionId region;
  };

  /// A call that waits for the ways out of its callee.
  struct Caller {
    Cursor cursor;
    CallId call;

    // These are for a region that is passed.
    TrailId trail_before = no_id<TrailId>;
    bool hands_over = false;  // whether it stays tainted is up to the callee
    bool was_inherited = false;
  };

  struct Context {
    enum class Kind : std::uint8_t {
      summary,
      ascending,   // from a source, so a return may lead to any caller
      descending,  // from a source and into a callee, whose summary covers the way back
    };

    Kind kind;
    std::vector<Caller> callers = {};
    std::vector<Visit> exits = {};
  };

  struct Source {
    Name name;
    FlowStep step;
  };

  struct Finding {
    Name sink;
    std::uint32_t argument;
    TrailId trail;
    bool is_doubtful;
  };

  // The worklist (search.cpp)
  void list_sources();
  ContextId add_contexts();
  void start_from(SourceId);
  bool search_exactly();
  void search_roughly();
  void add(Cursor, AccessId write, RegionId = no_region);
  [[nodiscard]] RegionId intern(const Cursor&, Region);
  bool mark(State, bool is_doubtful);
  void expand(const Visit&);
  void note_sink(const Cursor&, const Call&, std::uint32_t argument, Doubt);

  /// Adds a step to the way, or a doubt to its last step.
  [[nodiscard]] Cursor after(Cursor, StepId, Doubt = Doubt::none, TrailId inner = no_id<TrailId>);
  [[nodiscard]] Cursor doubting(Cursor, Doubt);

  [[nodiscard]] const ValueFlow& flow_at(const Cursor& cursor) const {
    return module_[cursor.function];
  }
  [[nodiscard]] static ContextId descending_of(ContextId ascending) {
    return id_at<ContextId>(index_of(ascending) + 1);
  }
  [[nodiscard]] static Name name_among(const std::unordered_set<Name>&, Name taken, const Call&);

  // Within a function (steps.cpp)
  void read_operand(const Cursor&, StepId, OperandId, Doubt);
  void read_memory(const Cursor&, StepId, RegionId);
  void read_at_sink(const Cursor&, const Call&, const Region&);
  void copy_memory(const Cursor&, StepId, const Region&, Doubt);
  void produce(const Cursor&, StepId);
  void pass(const Cursor&, StepId, const Region&);
  void put(const Cursor&, StepId, const Region&);
  [[nodiscard]] bool reports_at(const Cursor&, const Call&) const;
  [[nodiscard]] std::optional<Doubt> sees(const Cursor&, StepId, const Region&, const Place&) const;

  // Between functions (calls.cpp)
  void pass_argument(const Cursor&, const Call&, std::uint32_t position);
  bool pass_region(const Cursor&, const Call&, const Region&);
  void enter(const Caller&, AccessId write, RegionId);
  void enter(const Caller&, const Place&);
  void leave(const Visit&);
  void return_to(const Caller&, const Visit& exit, TrailId inner);
  void return_region(const Cursor&, const Call&, const Visit& exit, bool is_inherited);
  void leave_module(const Visit&);
  [[nodiscard]] bool is_in_summary(const Cursor& cursor) const {
    return contexts_[cursor.context].kind == Context::Kind::summary;
  }
  void leave_to_callback(Cursor, RegionId global = no_region);
  void call_back(Cursor);
  void return_to_unknown_callers(const Visit&);
  void call_entry_points(const Visit&);
  [[nodiscard]] AccessId memory_at_start(FunctionId) const;

  const ModuleFlow& module_;
  const TaintQuery& query_;
  Name taken_source_;  // one that a call through a pointer may mean
  Name taken_sink_;
  IdVector<FunctionId, bool> leads_to_sink_;

  IdVector<SourceId, Source> sources_;
  IdVector<ContextId, Context> contexts_;  // A source's descending one follows its ascending one.
  Interner<StateId, State> entrances_;     // of the summaries
  IdVector<StateId, ContextId> summaries_;
  Interner<RegionId, Region> regions_;
  IdVector<FunctionId, std::uint32_t> region_counts_;  // of those that each was the first to need
  Interner<StateId, State> groups_;  // each of the states that differ only in nearby writes
  IdVector<StateId, Marks> marks_;
  Budget budget_;
  bool has_merged_sources_ = false;
  bool is_rough_ = false;
  std::deque<Visit> sure_;
  std::deque<Visit> doubtful_;
  Trails trails_;
  std::map<std::tuple<FunctionId, StepId, SourceId>, Finding> findings_;
};

}  // namespace graph::dataflow
