(** An array that grows as it is set, and that domains can share. *)

type 'a t

val create : unit -> 'a t
val get : 'a t -> int -> 'a
val set : 'a t -> int -> 'a option -> unit
