"""The one way from modules to something that runs.

`inputs` gives each input's two sides as LLVM IR. `host` makes an object of one side, and `device` joins the
other sides with the device runtime. Then `linking` makes an executable or a shared object, or `loader` brings
the code into this process. `program` does all this for `omp-run`, and `libomptarget` its part for `omp-fc`.
"""
