(** As much of JSON as the protocol needs. *)

type t =
  | Null
  | Bool of bool
  | Number of int64  (** Whole, and unsigned. *)
  | String of string  (** With its escapes as they are written. *)
  | List of t list
  | Object of (string * t) list

val parse : string -> t
val print : out_channel -> t -> unit

(** These raise an exception if the value is of another kind. *)

val member : string -> t -> t
val bits : t -> int64
val int : t -> int
val list : t -> t list
