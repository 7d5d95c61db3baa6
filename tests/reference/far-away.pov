// povray +Ifar-away.pov +Ofar-away.png +W640 +H480 -A -D File_Gamma=1
#version 3.7;
global_settings { assumed_gamma 1 adc_bailout 0 max_trace_level 5 ambient_light rgb <0.25, 0.25, 0.25> }
background { rgb <0.08, 0.1, 0.16> }
camera { location <30003, 2002.5, -9996> direction <-0.56087015, -0.35521776, -0.74782686>
  right <0.8836556, 0, -0.6627417> up <-0.17656322, 0.77440007, -0.23541762> }
light_source { <324.44284, 811.10711, 486.66426> rgb <0.75, 0.75, 0.75> parallel point_at 0 }
polygon { 5, <2, 0.00021395327, -2>, <2, 0.00021395327, 2>, <-2, 0.00021395327, 2>, <-2, 0.00021395327, -2>, <2, 0.00021395327, -2>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 0.2 diffuse 0.2 reflection 0.8 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 30000, 2000, -10000> no_shadow }
polygon { 5, <2, 0.00010697663, -2>, <2, 0.00010697663, 2>, <-2, 0.00010697663, 2>, <-2, 0.00010697663, -2>, <2, 0.00010697663, -2>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 30000, 2000, -10000> no_shadow }
polygon { 5, <2, 0.00021395327, -1.5>, <2, 0.00021395327, 1.5>, <-2, 0.00021395327, 1.5>, <-2, 0.00021395327, -1.5>, <2, 0.00021395327, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 0.2 diffuse 0.2 reflection 0.8 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 30000, 2001.5, -10002> no_shadow }
polygon { 5, <2, 0.00010697663, -1.5>, <2, 0.00010697663, 1.5>, <-2, 0.00010697663, 1.5>, <-2, 0.00010697663, -1.5>, <2, 0.00010697663, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 6.123234e-17, 1, 0, -1, 6.123234e-17, 30000, 2001.5, -10002> no_shadow }
polygon { 5, <2, 0.00021395327, -1.5>, <2, 0.00021395327, 1.5>, <-2, 0.00021395327, 1.5>, <-2, 0.00021395327, -1.5>, <2, 0.00021395327, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 0.2 diffuse 0.2 reflection 0.8 } }
  matrix <6.123234e-17, 0, -1, 1, 6.123234e-17, 6.123234e-17, 6.123234e-17, -1, 3.7493995e-33, 29998, 2001.5, -10000> no_shadow }
polygon { 5, <2, 0.00010697663, -1.5>, <2, 0.00010697663, 1.5>, <-2, 0.00010697663, 1.5>, <-2, 0.00010697663, -1.5>, <2, 0.00010697663, -1.5>
  texture { pigment { rgbt <0.85, 0.85, 0.85, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <6.123234e-17, 0, -1, 1, 6.123234e-17, 6.123234e-17, 6.123234e-17, -1, 3.7493995e-33, 29998, 2001.5, -10000> no_shadow }
box { <-0.5, -0.5, -0.5>, <0.5, 0.5, 0.5>
  texture { pigment { rgbt <0.9, 0.25, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <0.90630779, 0, -0.42261826, 0, 1, 0, 0.42261826, 0, 0.90630779, 29999.5, 2000.5, -10000.4> no_shadow }
sphere { 0, 0.5
  texture { pigment { rgbt <0.95, 0.8, 0.2, 0> } finish { ambient 1 diffuse 1 reflection 0 } }
  matrix <1, 0, 0, 0, 1, 0, 0, 0, 1, 30001, 2000.5, -9999.6> no_shadow }
