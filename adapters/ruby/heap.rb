# frozen_string_literal: true

require "objspace"
require_relative "cycle"
require_relative "objects"
require_relative "threads"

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
    @methods = methods.grep(/^on_/).to_h { |name| [name.to_s.delete_prefix("on_"), name] }
    @classes = []
    @roots = []
    @weak_roots = ObjectSpace::WeakMap.new
    @pins = {}
    @due = []
  end

  def answer(request) = call(*request.first)

  def call(operation, args)
    method = @methods[operation]
    method ? send(method, args) : { unsupported: "no #{operation} here" }
  end

  def on_describe(_)
    claims = { levels: LEVELS, traits: TRAITS, batches: true }
    { description: { protocol: 1, name: "Ruby", version: RUBY_VERSION, **claims } }
  end

  def on_start(_) = DONE

  def on_flush(_) = DONE

  def on_define(args) = done(@classes << [args["element"] || "ref", args["fields"].size])

  def on_allocate(args)
    kind, fields = @classes[args["class"]]
    length = fields + args["length"]
    done(@roots[args["into"]] = kind == "ref" ? Slots.new(length) : Primitives.new(kind, length))
  end

  def on_read(args) = { values: args["slots"].map { |slot| root(args).read(slot) } }

  def on_write(args)
    done(args["slots"].zip(args["values"]) { |slot, bits| root(args).write(slot, bits) })
  end

  def on_load(args) = hold(root(args)[args["slot"]], args)

  def on_store(args) = done(root(args)[args["slot"]] = root(args, "target"))

  def on_assign(args)
    to, from = args.values_at("to", "from")
    done(root(to)[to["index"]] = root(from)[from["index"]])
  end

  def on_copy(args)
    to, from, count = args.values_at("to", "from", "count")
    done(root(to)[to["index"], count] = root(from)[from["index"], count])
  end

  def on_same(args) = { answer: root(args, "left").equal?(root(args, "right")) }

  def on_release(args) = done(@roots[args["handle"]] = nil)

  def on_collect(args) = done(args["kind"] == "young" ? GC.start(full_mark: false) : GC.compact)

  def on_hash(args) = { number: root(args).object_id }

  def on_census(_)
    { number: [Slots, Primitives, WeakSlots].sum { |kind| ObjectSpace.each_object(kind).count } }
  end

  def on_footprint(_) = { number: ObjectSpace.memsize_of_all }

  def on_address(args) = { number: Fiddle.dlwrap(root(args)) }

  def on_pin(args) = done(@pins[args["object"]] = Fiddle::Pinned.new(root(args)))

  def on_unpin(args) = done(@pins.delete(args["object"]).clear)

  def on_weaken(args) = done(@weak_roots[args["into"]] = root(args))

  def on_upgrade(args) = hold(@weak_roots[args["weak"]], args)

  def on_cleared(args) = { answer: !@weak_roots.key?(args["weak"]) }

  def on_new_weak_array(args) = done(@roots[args["into"]] = WeakSlots.new)

  def on_store_weak(args) = done(root(args, "array")[args["index"]] = root(args, "target"))

  def on_load_weak(args) = hold(root(args, "array")[args["index"]], args)

  def on_finalize(args)
    done(ObjectSpace.define_finalizer(root(args), proc { @due << args["finalizer"] }))
  end

  def on_due(_) = { next: @due.pop }

  def on_begin(_) = done(Cycle.start)

  def on_advance(args) = done(Cycle.advance(args["to"]))

  def on_finish(_) = done(Cycle.finish)

  def on_threads(args)
    { threads: Threads.run(*args.values_at("programs", "parked", "polling")) { answer(_1) } }
  end

  private

  # The reply to a request that has no result.
  def done(_effect) = DONE

  # The object of a handle, or nil for null.
  def root(args, key = "object") = args[key] && @roots[args[key]]

  # Roots the object, if there is one.
  def hold(object, args)
    @roots[args["into"]] = object if object
    { answer: !object.nil? }
  end
end
