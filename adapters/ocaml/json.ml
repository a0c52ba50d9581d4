type t =
  | Null
  | Bool of bool
  | Number of int64
  | String of string
  | List of t list
  | Object of (string * t) list

(* The harness writes no space between tokens. *)
let parse (text : string) : t =
  let at = ref 0 in
  let skip (count : int) (value : t) : t = at := !at + count; value in
  let rec span (start : int) (goes_on : char -> bool) : string =
    if goes_on text.[!at] then begin
      at := !at + if text.[!at] = '\\' then 2 else 1;
      span start goes_on
    end
    else String.sub text start (!at - start)
  in
  let string () : string =
    incr at;
    let contents = span !at (fun c -> c <> '"') in
    incr at;
    contents
  in
  let sequence : 'a. char -> (unit -> 'a) -> 'a list = fun close item ->
    let items = ref [] in
    incr at;
    while text.[!at] <> close do
      if text.[!at] = ',' then incr at;
      items := item () :: !items
    done;
    incr at;
    List.rev !items
  in
  let rec value () : t =
    match text.[!at] with
    | 'n' -> skip 4 Null
    | 't' -> skip 4 (Bool true)
    | 'f' -> skip 5 (Bool false)
    | '"' -> String (string ())
    | '[' -> List (sequence ']' value)
    | '{' -> Object (sequence '}' pair)
    | _ -> Number (Int64.of_string ("0u" ^ span !at (fun c -> '0' <= c && c <= '9')))
  and pair () : string * t =
    let key = string () in
    incr at;
    (key, value ())
  in
  value ()

let rec print (out : out_channel) (value : t) : unit =
  let each item out =
    List.iteri (fun index it ->
        if index > 0 then output_char out ',';
        item it)
  in
  let pair (key, value) = Printf.fprintf out "\"%s\":%a" key print value in
  match value with
  | Null -> output_string out "null"
  | Bool truth -> Printf.fprintf out "%b" truth
  | Number bits -> Printf.fprintf out "%Lu" bits
  | String text -> Printf.fprintf out "\"%s\"" text
  | List items -> Printf.fprintf out "[%a]" (each (print out)) items
  | Object pairs -> Printf.fprintf out "{%a}" (each pair) pairs

let member (key : string) : t -> t = function
  | Object pairs -> snd (List.find (fun (name, _) -> String.equal name key) pairs)
  | _ -> invalid_arg "not an object"

let bits : t -> int64 = function Number bits -> bits | _ -> invalid_arg "not a number"
let int (value : t) : int = Int64.to_int (bits value)
let list : t -> t list = function List items -> items | _ -> invalid_arg "not a list"
