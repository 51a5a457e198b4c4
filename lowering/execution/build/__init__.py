"""The one way from modules to something that runs.

`inputs` gives each input's two sides as LLVM IR. `host` makes an object of one side, and `device` joins the
other sides with the device runtime. Then `linking` makes an executable or a shared object, or `loader` brings
the code into this process. `program` does all this for `omp-run`.

For the drivers, `libomptarget` links NVIDIA's code, and `virtual` the virtual GPU's. There an object has its
device side `carried` in a section, beside a `starter`, and `images` compiles those of a whole program once.
"""
