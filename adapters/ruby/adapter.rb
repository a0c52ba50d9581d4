# frozen_string_literal: true

# The protocol, for Ruby: heapspec run --strict --command "ruby adapter.rb"

require "json"
require_relative "heap"

heap = Heap.new
$stdin.each_line do |line|
  request = JSON.parse(line, symbolize_names: true)
  $stdout.puts(JSON.generate(heap.answer(request)))
  $stdout.flush if request.key?(:flush)
end
