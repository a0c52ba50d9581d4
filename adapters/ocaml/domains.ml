(* The request "threads": each mutator is a domain. *)

let run (programs : (unit -> 'a) list) ~(parked : int) ~(polling : int) : 'a list =
  let over = Semaphore.Counting.make 0 and is_over = Atomic.make false in
  let park () : unit = Semaphore.Counting.acquire over in
  let poll () : unit = while not (Atomic.get is_over) do Domain.cpu_relax () done in
  let spawn (count : int) (role : unit -> unit) = List.init count (fun _ -> Domain.spawn role) in
  let standing = spawn parked park @ spawn polling poll in
  let replies = List.map Domain.join (List.map Domain.spawn programs) in
  Atomic.set is_over true;
  List.iter (fun _ -> Semaphore.Counting.release over) standing;
  List.iter Domain.join standing;
  replies
