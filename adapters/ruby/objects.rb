# frozen_string_literal: true

# An instance, or an array of references. A slot that was never set is nil.
class Slots < Array
  def read(index)
    value = self[index]
    return value if value.is_a?(Integer)

    value ? 1 : 0
  end

  def write(index, bits)
    self[index] = bits
  end
end

# An array of primitives.
class Primitives
  FORMATS = {
    "boolean" => "C", "byte" => "C", "char" => "S", "short" => "S",
    "int" => "L", "float" => "L", "long" => "Q", "double" => "Q"
  }.freeze

  def initialize(kind, length)
    @format = FORMATS.fetch(kind)
    @width = [0].pack(@format).bytesize
    @bytes = "\0".b * (length * @width)
  end

  def read(index) = @bytes.unpack1(@format, offset: index * @width)

  def write(index, bits)
    @bytes.bytesplice(index * @width, @width, [bits].pack(@format))
  end
end

# An array of weak slots: a weak map from their indexes.
class WeakSlots < ObjectSpace::WeakMap
end
