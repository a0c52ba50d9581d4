# frozen_string_literal: true

require "objspace"
require_relative "cycle"
require_relative "objects"

autoload :Fiddle, "fiddle"

# Ruby's heap, whose method `on_NAME` answers the request NAME. Ruby scans the machine's stack
# conservatively, so it does not claim the trait `precise`.
class Heap
  LEVELS = %w[graph reclaim weak moving generational threads incremental finalize pinning].freeze
  TRAITS = %w[
    hash cycles census copy footprint address weak-slots unordered weak-first pin-any pin-through
  ].freeze
  DONE = "done"

  def initialize
    @classes = []
    @roots = []
    @weak_roots = ObjectSpace::WeakMap.new
    @pins = {}
    @due = []
  end

  def answer(request)
    operation, arguments = request.first
    method = :"on_#{operation}"
    respond_to?(method) ? send(method, **arguments) : { unsupported: "no #{operation} here" }
  end

  def on_describe(**)
    claims = { levels: LEVELS, traits: TRAITS }
    { description: { protocol: 1, name: "Ruby", version: RUBY_VERSION, **claims } }
  end

  def on_start(**) = DONE

  def on_flush(**) = DONE

  def on_define(element:, fields:, **) = done(@classes << [element || "ref", fields.size])

  def on_allocate(into:, length:, **rest)
    kind, fields = @classes[rest[:class]]
    done(@roots[into] = kind == "ref" ? Slots.new(fields + length) : Primitives.new(kind, length))
  end

  def on_read(object:, slots:, **) = { values: slots.map { |slot| @roots[object].read(slot) } }

  def on_write(object:, slots:, values:, **)
    done(slots.zip(values) { |slot, bits| @roots[object].write(slot, bits) })
  end

  def on_load(object:, slot:, into:, **) = hold(@roots[object][slot], into)

  def on_store(object:, slot:, target:, **) = done(@roots[object][slot] = target && @roots[target])

  def on_assign(to:, from:, **)
    done(@roots[to[:object]][to[:index]] = @roots[from[:object]][from[:index]])
  end

  def on_copy(to:, from:, count:, **)
    done(@roots[to[:object]][to[:index], count] = @roots[from[:object]][from[:index], count])
  end

  def on_same(left:, right:, **) = { answer: @roots[left].equal?(@roots[right]) }

  def on_release(handle:, **) = done(@roots[handle] = nil)

  def on_collect(kind:, **) = done(kind == "young" ? GC.start(full_mark: false) : GC.compact)

  def on_hash(object:, **) = { number: @roots[object].object_id }

  def on_census(**)
    { number: [Slots, Primitives, WeakSlots].sum { |kind| ObjectSpace.each_object(kind).count } }
  end

  def on_footprint(**) = { number: ObjectSpace.memsize_of_all }

  def on_address(object:, **) = { number: Fiddle.dlwrap(@roots[object]) }

  def on_pin(object:, **) = done(@pins[object] = Fiddle::Pinned.new(@roots[object]))

  def on_unpin(object:, **) = done(@pins.delete(object).clear)

  def on_weaken(object:, into:, **) = done(@weak_roots[into] = @roots[object])

  def on_upgrade(weak:, into:, **) = hold(@weak_roots[weak], into)

  def on_cleared(weak:, **) = { answer: !@weak_roots.key?(weak) }

  def on_new_weak_array(into:, **) = done(@roots[into] = WeakSlots.new)

  def on_store_weak(array:, index:, target:, **) = on_store(object: array, slot: index, target:)

  def on_load_weak(array:, index:, into:, **) = on_load(object: array, slot: index, into:)

  def on_finalize(object:, finalizer:, **)
    done(ObjectSpace.define_finalizer(@roots[object], proc { @due << finalizer }))
  end

  def on_due(**) = { next: @due.pop }

  def on_begin(**) = done(Cycle.start)

  def on_advance(to:, **) = done(Cycle.advance(to))

  def on_finish(**) = done(Cycle.finish)

  def on_threads(programs:, parked:, polling:, **)
    over = Thread::Queue.new
    standing = Array.new(parked) { Thread.new { over.pop } }
    standing += Array.new(polling) { Thread.new { Thread.pass until over.closed? } }
    replies = programs.map { |program| Thread.new { take_turns(program) } }.map(&:value)
    over.close
    standing.each(&:join)
    { threads: replies }
  end

  private

  # The reply to a request that has no result.
  def done(_effect) = DONE

  # Roots the object, if there is one.
  def hold(object, into)
    @roots[into] = object if object
    { answer: !object.nil? }
  end

  # One thread runs at a time, and would end a short program before it was made to give way.
  def take_turns(program)
    program.each_slice(64).flat_map do |turn|
      Thread.pass
      turn.map { |request| answer(request) }
    end
  end
end
