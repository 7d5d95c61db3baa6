// povray +Icolonnade.pov +Ocolonnade.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.2, 0.2, 0.2> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <1, 1.7, 9> direction <-0.11010305, -0.077072135, -0.99092745>
  right <1.0978137, 0, -0.1219793> up <-0.0070509035, 0.82596298, -0.063458132> }
light_source { <-857.14286, 428.57143, 285.71429> rgb <0.8, 0.8, 0.7> parallel point_at 0 }
polygon { 5, <100, 0.00036329602, -100>, <100, 0.00036329602, 100>, <-100, 0.00036329602, 100>, <-100, 0.00036329602, -100>, <100, 0.00036329602, -100>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 0.8 diffuse 0.8 reflection 0.2 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
polygon { 5, <100, 0.00018164801, -100>, <100, 0.00018164801, 100>, <-100, 0.00018164801, 100>, <-100, 0.00018164801, -100>, <100, 0.00018164801, -100>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, -1.5, 1, 6> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 2.5, 1, 6> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.97437006, 0, -0.22495105, 0, 1, 0, 0.22495105, 0, 0.97437006, -1.5, 1, 3> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.97437006, 0, -0.22495105, 0, 1, 0, 0.22495105, 0, 0.97437006, 2.5, 1, 3> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.89879405, 0, -0.43837115, 0, 1, 0, 0.43837115, 0, 0.89879405, -1.5, 1, 0> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.89879405, 0, -0.43837115, 0, 1, 0, 0.43837115, 0, 0.89879405, 2.5, 1, 0> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.77714596, 0, -0.62932039, 0, 1, 0, 0.62932039, 0, 0.77714596, -1.5, 1, -3> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.77714596, 0, -0.62932039, 0, 1, 0, 0.62932039, 0, 0.77714596, 2.5, 1, -3> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.61566148, 0, -0.78801075, 0, 1, 0, 0.78801075, 0, 0.61566148, -1.5, 1, -6> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.61566148, 0, -0.78801075, 0, 1, 0, 0.78801075, 0, 0.61566148, 2.5, 1, -6> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.42261826, 0, -0.90630779, 0, 1, 0, 0.90630779, 0, 0.42261826, -1.5, 1, -9> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.42261826, 0, -0.90630779, 0, 1, 0, 0.90630779, 0, 0.42261826, 2.5, 1, -9> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.20791169, 0, -0.9781476, 0, 1, 0, 0.9781476, 0, 0.20791169, -1.5, 1, -12> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.20791169, 0, -0.9781476, 0, 1, 0, 0.9781476, 0, 0.20791169, 2.5, 1, -12> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.017452406, 0, -0.9998477, 0, 1, 0, 0.9998477, 0, -0.017452406, -1.5, 1, -15> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.017452406, 0, -0.9998477, 0, 1, 0, 0.9998477, 0, -0.017452406, 2.5, 1, -15> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.2419219, 0, -0.97029573, 0, 1, 0, 0.97029573, 0, -0.2419219, -1.5, 1, -18> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.2419219, 0, -0.97029573, 0, 1, 0, 0.97029573, 0, -0.2419219, 2.5, 1, -18> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.4539905, 0, -0.89100652, 0, 1, 0, 0.89100652, 0, -0.4539905, -1.5, 1, -21> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.4539905, 0, -0.89100652, 0, 1, 0, 0.89100652, 0, -0.4539905, 2.5, 1, -21> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.64278761, 0, -0.76604444, 0, 1, 0, 0.76604444, 0, -0.64278761, -1.5, 1, -24> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.64278761, 0, -0.76604444, 0, 1, 0, 0.76604444, 0, -0.64278761, 2.5, 1, -24> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.79863551, 0, -0.60181502, 0, 1, 0, 0.60181502, 0, -0.79863551, -1.5, 1, -27> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.79863551, 0, -0.60181502, 0, 1, 0, 0.60181502, 0, -0.79863551, 2.5, 1, -27> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.91354546, 0, -0.40673664, 0, 1, 0, 0.40673664, 0, -0.91354546, -1.5, 1, -30> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.91354546, 0, -0.40673664, 0, 1, 0, 0.40673664, 0, -0.91354546, 2.5, 1, -30> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.98162718, 0, -0.190809, 0, 1, 0, 0.190809, 0, -0.98162718, -1.5, 1, -33> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.98162718, 0, -0.190809, 0, 1, 0, 0.190809, 0, -0.98162718, 2.5, 1, -33> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.99939083, 0, 0.034899497, 0, 1, 0, -0.034899497, 0, -0.99939083, -1.5, 1, -36> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.99939083, 0, 0.034899497, 0, 1, 0, -0.034899497, 0, -0.99939083, 2.5, 1, -36> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.96592583, 0, 0.25881905, 0, 1, 0, -0.25881905, 0, -0.96592583, -1.5, 1, -39> }
box { <-0.25, -1, -0.25>, <0.25, 1, 0.25>
  texture { pigment { rgbt <0.25, 0.4, 0.95, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <-0.96592583, 0, 0.25881905, 0, 1, 0, -0.25881905, 0, -0.96592583, 2.5, 1, -39> }
