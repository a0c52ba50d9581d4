# frozen_string_literal: true

# The request "threads". Its block answers each request of each program.
module Threads
  def self.run(programs, parked, polling, &answer)
    over = Thread::Queue.new
    standing = Array.new(parked) { Thread.new { over.pop } }
    standing += Array.new(polling) { Thread.new { Thread.pass until over.closed? } }
    programs.map { |program| Thread.new { take_turns(program, answer) } }.map(&:value)
  ensure
    over.close
    standing.each(&:join)
  end

  # One thread runs at a time, and would end a short program before it was made to give way.
  def self.take_turns(program, answer)
    program.each_slice(64).flat_map do |turn|
      Thread.pass
      turn.map(&answer)
    end
  end
end
