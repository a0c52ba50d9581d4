# frozen_string_literal: true

# Many requests on one line, as numbers. Its block answers each, given its name and arguments.
module Batch
  # By code: the request, and the arguments that are one number each.
  REQUESTS = [
    ["allocate", %w[into class length]], ["load", %w[object class slot into]],
    ["store", %w[object class slot target]], ["store", %w[object class slot]],
    ["same", %w[left right]], ["release", %w[handle]],
    ["read", %w[object class count]], ["write", %w[object class count]]
  ].freeze

  def self.answer(numbers)
    replies = []
    until numbers.empty?
      name, keys = REQUESTS[numbers.shift]
      add(replies, yield(name, take(numbers, name, keys)))
    end
    replies
  end

  def self.take(numbers, name, keys)
    args = {}
    keys.each { |key| args[key] = numbers.shift }
    args["slots"] = numbers.shift(args["count"]) if args.key?("count")
    args["values"] = numbers.shift(args["count"]) if name == "write"
    args
  end

  def self.add(replies, reply)
    return replies << 0 if reply == "done"
    return replies << (reply[:answer] ? 2 : 1) if reply.key?(:answer)

    replies.push(3, reply[:values].size).concat(reply[:values])
  end
end
