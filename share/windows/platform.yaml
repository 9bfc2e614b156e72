system:
  has_dlls: true
  link_file: "{name}.lib"
  archive_file: "{name}.lib"
  loaded_files: ["{name}64_*[0-9].dll", "{name}_[0-9]*[0-9].dll", "{name}.dll"]
  driver_files: ["nv{name}.dll", "{name}.dll"]
  owned_files: ["{name}[6._-]*", "nv{name}.dll"]
  lacks: [culibos, dl, m, pthread, rt, stdc++, z]
