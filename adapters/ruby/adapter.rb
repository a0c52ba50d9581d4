# frozen_string_literal: true

# The protocol, for Ruby: heapspec run --strict --command "ruby adapter.rb"

require "json"
require_relative "batch"
require_relative "heap"

heap = Heap.new
json = JSON::Coder.new
$stdin.each_line do |line|
  request = json.load(line)
  batch = request.is_a?(Array)
  reply = batch ? Batch.answer(request, &heap.method(:call)) : heap.answer(request)
  $stdout.write(json.dump(reply) << "\n")
  $stdout.flush if !batch && request.key?("flush")
end
