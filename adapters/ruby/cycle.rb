# frozen_string_literal: true

# Ruby's incremental collection, which goes a step further whenever a free list runs out.
module Cycle
  def self.start = GC.start(immediate_mark: false, immediate_sweep: false)

  def self.advance(point)
    step
    step while point == "sweeping" && GC.latest_gc_info(:state) == :marking
  end

  # Disabling the collector first completes the cycle that is under way.
  def self.finish
    GC.disable
    GC.enable
  end

  def self.step
    50.times { Object.new } unless GC.latest_gc_info(:state) == :none
  end
end
