# frozen_string_literal: true

# The protocol, for Ruby: heapspec run --strict --command "ruby adapter.rb"

require "json"
require_relative "heap"

heap = Heap.new
json = JSON::Coder.new
$stdin.each_line do |line|
  request = json.load(line)
  $stdout.write(json.dump(heap.answer(request)) << "\n")
  $stdout.flush if request.key?("flush")
end
