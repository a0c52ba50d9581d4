(* The case's objects, as OCaml values. *)

(* A table of ephemerons must hash its keys, and OCaml has no identity hash: hence [id]. *)
module rec Object : sig
  type t = { id : int; body : body }

  and body =
    | Slots of t option array * bytes  (** A slot's index serves for both. *)
    | Weak_slots of t Weak.t
    | Table of t Table.t
end =
  Object

and Table : (Ephemeron.S with type key = Object.t) = Ephemeron.K1.Make (struct
    type t = Object.t

    let equal : t -> t -> bool = ( == )
    let hash (it : t) : int = it.id
  end)

include Object

(* The width of each primitive slot, and 0 for a reference. *)
type shape = Array of int | Instance of int array

let next_id : int Atomic.t = Atomic.make 0
let make (body : body) : t = { id = Atomic.fetch_and_add next_id 1; body }

let allocate (shape : shape) (length : int) : t =
  let references, bytes =
    match shape with
    | Array 0 -> (length, 0)
    | Array width -> (0, width * length)
    | Instance widths -> (Array.length widths, 8 * Array.length widths)
  in
  make (Slots (Array.make references None, Bytes.make bytes '\000'))

let references (it : t) : t option array =
  match it.body with Slots (references, _) -> references | _ -> invalid_arg "no slots"

let weak_slots (it : t) : t Weak.t =
  match it.body with Weak_slots slots -> slots | _ -> invalid_arg "no weak slots"

let table (it : t) : t Table.t =
  match it.body with Table table -> table | _ -> invalid_arg "not a table"

(* The bytes that hold a slot, with its offset and its width. *)
let place (shape : shape) (it : t) (index : int) : bytes * int * int =
  match (it.body, shape) with
  | Slots (_, bytes), Array width -> (bytes, width * index, width)
  | Slots (_, bytes), Instance widths -> (bytes, 8 * index, widths.(index))
  | _ -> invalid_arg "no slots"

let read (shape : shape) (it : t) (index : int) : int64 =
  match place shape it index with
  | _, _, 0 -> if Option.is_some (references it).(index) then 1L else 0L
  | bytes, offset, width ->
    let word = Bytes.make 8 '\000' in
    Bytes.blit bytes offset word 0 width;
    Bytes.get_int64_le word 0

let write (shape : shape) (it : t) (index : int) (bits : int64) : unit =
  let bytes, offset, width = place shape it index and word = Bytes.create 8 in
  Bytes.set_int64_le word 0 bits;
  Bytes.blit word 0 bytes offset width
