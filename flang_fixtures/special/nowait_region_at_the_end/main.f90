! Ends in the way that its argument names, while a nowait region is still running.
character(20) :: how
call get_command_argument(1, how)
call launch(how == 'region fails')
if (how == 'stop') stop
if (how == 'error stop') error stop 3
end
