declare double @llvm.fabs.f64(double)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <32 x double> @llvm.sqrt.v32f64(<32 x double>)
declare <32 x double> @llvm.fma.v32f64(<32 x double>, <32 x double>, <32 x double>)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v95 = alloca i1
  %v167 = alloca [8 x i64], align 64
  %v192 = alloca i64
  %v207 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v3, i64 152
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = getelementptr i8, ptr %v3, i64 144
  %v46 = load i64, ptr %v45
  %v47 = add i64 %a0, 144
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v48, i64 16
  %v50 = load i64, ptr %v49
  %v51 = getelementptr i8, ptr %v48, i64 24
  %v52 = load i64, ptr %v51
  %v53 = inttoptr i64 %v50 to ptr
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v52 to ptr
  %v56 = load i64, ptr %v55
  %v57 = getelementptr i8, ptr %v3, i64 176
  %v58 = load double, ptr %v57
  %v59 = getelementptr i8, ptr %v3, i64 184
  %v60 = load double, ptr %v59
  %v61 = icmp eq i64 %v16, 100
  %v62 = and i1 true, %v61
  %v63 = icmp eq i64 %v18, 24
  %v64 = icmp slt i64 100, 2
  %v65 = or i1 %v63, %v64
  %v66 = icmp eq i64 300, 0
  %v67 = or i1 %v65, %v66
  %v68 = and i1 %v62, %v67
  %v69 = icmp eq i64 %v20, 3
  %v70 = and i1 %v68, %v69
  %v71 = icmp eq i64 %v22, 8
  %v72 = icmp slt i64 3, 2
  %v73 = or i1 %v71, %v72
  %v74 = or i1 %v73, %v66
  %v75 = and i1 %v70, %v74
  %v76 = icmp eq i64 %v35, 100
  %v77 = and i1 %v75, %v76
  %v78 = icmp eq i64 %v37, 24
  %v79 = or i1 %v78, %v64
  %v80 = or i1 %v79, %v66
  %v81 = and i1 %v77, %v80
  %v82 = icmp eq i64 %v39, 3
  %v83 = and i1 %v81, %v82
  %v84 = icmp eq i64 %v41, 8
  %v85 = or i1 %v84, %v72
  %v86 = or i1 %v85, %v66
  %v87 = and i1 %v83, %v86
  %v88 = icmp eq i64 %v54, 100
  %v89 = and i1 %v87, %v88
  %v90 = icmp eq i64 %v56, 8
  %v91 = or i1 %v90, %v64
  %v92 = icmp eq i64 100, 0
  %v93 = or i1 %v91, %v92
  %v94 = and i1 %v89, %v93
  store i1 %v94, ptr %v95
  %v96 = getelementptr i8, ptr %v10, i64 8
  %v97 = load i64, ptr %v96
  %v98 = add i64 %v97, 0
  %v99 = add i64 %v97, 2400
  %v100 = getelementptr i8, ptr %v29, i64 8
  %v101 = load i64, ptr %v100
  %v102 = add i64 %v101, 0
  %v103 = add i64 %v101, 2400
  %v104 = icmp sle i64 %v99, %v102
  %v105 = icmp sle i64 %v103, %v98
  %v106 = or i1 %v104, %v105
  %v107 = or i1 %v66, %v66
  %v108 = or i1 %v106, %v107
  %v109 = load i1, ptr %v95
  %v110 = and i1 %v109, %v108
  store i1 %v110, ptr %v95
  %v111 = load i64, ptr %v96
  %v112 = add i64 %v111, 0
  %v113 = add i64 %v111, 2400
  %v114 = getelementptr i8, ptr %v48, i64 8
  %v115 = load i64, ptr %v114
  %v116 = add i64 %v115, 0
  %v117 = add i64 %v115, 800
  %v118 = icmp sle i64 %v113, %v116
  %v119 = icmp sle i64 %v117, %v112
  %v120 = or i1 %v118, %v119
  %v121 = or i1 %v66, %v92
  %v122 = or i1 %v120, %v121
  %v123 = load i1, ptr %v95
  %v124 = and i1 %v123, %v122
  store i1 %v124, ptr %v95
  %v125 = load i64, ptr %v100
  %v126 = add i64 %v125, 0
  %v127 = add i64 %v125, 2400
  %v128 = load i64, ptr %v114
  %v129 = add i64 %v128, 0
  %v130 = add i64 %v128, 800
  %v131 = icmp sle i64 %v127, %v129
  %v132 = icmp sle i64 %v130, %v126
  %v133 = or i1 %v131, %v132
  %v134 = or i1 %v133, %v121
  %v135 = load i1, ptr %v95
  %v136 = and i1 %v135, %v134
  store i1 %v136, ptr %v95
  %v137 = load i1, ptr %v95
  %v138 = xor i1 %v137, -1
  br i1 %v138, label %b139, label %b140, !prof !0
b139:
  ret i64 -1
b141:
  br label %b140
b140:
  %v142 = fmul double %v60, %v60
  %v143 = call double @llvm.fabs.f64(double %v142)
  %v144 = fcmp oeq double %v143, 0x7FF0000000000000
  %v145 = call double @llvm.fabs.f64(double %v60)
  %v146 = fcmp olt double %v145, 0x7FF0000000000000
  %v147 = and i1 %v144, %v146
  %v148 = xor i1 %v147, -1
  %v149 = xor i1 %v148, -1
  br i1 %v149, label %b150, label %b151, !prof !0
b150:
  %v152 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v152, label %b153, label %b154
b153:
  store atomic i64 -5, ptr %v3 release, align 8
  br label %b154
b154:
  store i64 -5, ptr %v0
  br label %b2
b155:
  br label %b151
b151:
  %v156 = load i64, ptr %v1
  %v157 = sub i64 %v156, 247304
  store i64 %v157, ptr %v1
  %v158 = load i64, ptr %v1
  %v159 = icmp slt i64 %v158, 0
  br i1 %v159, label %b160, label %b161, !prof !0
b160:
  store i64 524288, ptr %v1
  %v162 = call i64 @thalweg_poll(i64 %a0)
  %v163 = icmp slt i64 %v162, 0
  br i1 %v163, label %b164, label %b165
b164:
  store i64 %v162, ptr %v0
  br label %b2
b166:
  br label %b165
b165:
  br label %b161
b161:
  store ptr %v6, ptr %v167
  %v168 = getelementptr i8, ptr %v167, i64 8
  store i64 %v8, ptr %v168
  %v169 = getelementptr i8, ptr %v167, i64 16
  store ptr %v25, ptr %v169
  %v170 = getelementptr i8, ptr %v167, i64 24
  store i64 %v27, ptr %v170
  %v171 = getelementptr i8, ptr %v167, i64 32
  store ptr %v44, ptr %v171
  %v172 = getelementptr i8, ptr %v167, i64 40
  store i64 %v46, ptr %v172
  %v173 = getelementptr i8, ptr %v167, i64 48
  store double %v58, ptr %v173
  %v174 = getelementptr i8, ptr %v167, i64 56
  store double %v142, ptr %v174
  %v175 = ptrtoint ptr %v167 to i64
  %v176 = icmp sgt i64 4, 0
  br i1 %v176, label %b177, label %b178
b177:
  %v179 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line11 to i64), i64 %v175, i64 %a0, i64 4, i64 247304, i64 0)
  %v180 = icmp ne i64 %v179, 0
  br i1 %v180, label %b181, label %b182, !prof !0
b181:
  store i64 %v179, ptr %v0
  br label %b2
b183:
  br label %b182
b182:
  br label %b178
b178:
  %v184 = getelementptr i8, ptr %v6, i64 2336
  %v185 = load <8 x double>, ptr %v184, align 1
  %v186 = getelementptr i8, ptr %v25, i64 2336
  %v187 = load <8 x double>, ptr %v186, align 1
  %v188 = insertelement <1 x double> poison, double %v58, i32 0
  %v189 = shufflevector <1 x double> %v188, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v190 = fmul <8 x double> %v189, %v187
  %v191 = fadd <8 x double> %v185, %v190
  store i64 0, ptr %v192
  %v203 = shufflevector <1 x double> %v188, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b193
b193:
  %v195 = load i64, ptr %v192
  %v196 = icmp sge i64 %v195, 9
  br i1 %v196, label %b194, label %b197
b197:
  %v198 = mul i64 %v195, 256
  %v199 = getelementptr i8, ptr %v6, i64 %v198
  %v200 = load <32 x double>, ptr %v199, align 1
  %v201 = getelementptr i8, ptr %v25, i64 %v198
  %v202 = load <32 x double>, ptr %v201, align 1
  %v204 = fmul <32 x double> %v203, %v202
  %v205 = fadd <32 x double> %v200, %v204
  store <32 x double> %v205, ptr %v199, align 1
  %v206 = add nsw i64 %v195, 1
  store i64 %v206, ptr %v192
  br label %b193
b194:
  store i64 288, ptr %v207
  br label %b208
b208:
  %v210 = load i64, ptr %v207
  %v211 = icmp sge i64 %v210, 296
  br i1 %v211, label %b209, label %b212
b212:
  %v213 = mul i64 %v210, 8
  %v214 = getelementptr i8, ptr %v6, i64 %v213
  %v215 = load <8 x double>, ptr %v214, align 1
  %v216 = getelementptr i8, ptr %v25, i64 %v213
  %v217 = load <8 x double>, ptr %v216, align 1
  %v218 = fmul <8 x double> %v189, %v217
  %v219 = fadd <8 x double> %v215, %v218
  store <8 x double> %v219, ptr %v214, align 1
  %v220 = add nsw i64 %v210, 8
  store i64 %v220, ptr %v207
  br label %b208
b209:
  store <8 x double> %v191, ptr %v184, align 1
  store i64 0, ptr %v0
  br label %b2
b221:
  br label %b2
b2:
  %v222 = load i64, ptr %v0
  ret i64 %v222
b223:
  unreachable
}
define internal i64 @task1_line11(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v46 = alloca <32 x double>
  %v47 = alloca <32 x double>
  %v48 = alloca <32 x double>
  %v49 = alloca i64
  %v132 = alloca <32 x double>
  %v137 = alloca <32 x double>
  %v140 = alloca <32 x double>
  %v142 = alloca <32 x double>
  %v143 = alloca <32 x double>
  %v144 = alloca <32 x double>
  %v145 = alloca i64
  %v193 = alloca <32 x double>
  %v198 = alloca <32 x double>
  %v203 = alloca <32 x double>
  %v207 = alloca <32 x double>
  %v208 = alloca <32 x double>
  %v209 = alloca <32 x double>
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load double, ptr %v17
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v80 = insertelement <1 x double> poison, double %v18, i32 0
  %v81 = shufflevector <1 x double> %v80, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v101 = insertelement <1 x double> poison, double %v16, i32 0
  %v102 = shufflevector <1 x double> %v101, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v122 = trunc <32 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31> to <32 x i32>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v29 = mul i64 %v24, 32
  %v30 = add i64 %v29, 32
  %v31 = icmp sle i64 %v30, 100
  br i1 %v31, label %b32, label %b33
b32:
  %v34 = mul i64 %v24, 768
  %v35 = getelementptr i8, ptr %v4, i64 %v34
  %v36 = load <96 x double>, ptr %v35, align 1
  %v37 = shufflevector <96 x double> %v36, <96 x double> poison, <32 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 24, i32 27, i32 30, i32 33, i32 36, i32 39, i32 42, i32 45, i32 48, i32 51, i32 54, i32 57, i32 60, i32 63, i32 66, i32 69, i32 72, i32 75, i32 78, i32 81, i32 84, i32 87, i32 90, i32 93>
  %v38 = getelementptr i8, ptr %v35, i64 8
  %v39 = getelementptr i8, ptr %v38, i64 -8
  %v40 = load <96 x double>, ptr %v39, align 1
  %v41 = shufflevector <96 x double> %v40, <96 x double> poison, <32 x i32> <i32 1, i32 4, i32 7, i32 10, i32 13, i32 16, i32 19, i32 22, i32 25, i32 28, i32 31, i32 34, i32 37, i32 40, i32 43, i32 46, i32 49, i32 52, i32 55, i32 58, i32 61, i32 64, i32 67, i32 70, i32 73, i32 76, i32 79, i32 82, i32 85, i32 88, i32 91, i32 94>
  %v42 = getelementptr i8, ptr %v35, i64 16
  %v43 = getelementptr i8, ptr %v42, i64 -16
  %v44 = load <96 x double>, ptr %v43, align 1
  %v45 = shufflevector <96 x double> %v44, <96 x double> poison, <32 x i32> <i32 2, i32 5, i32 8, i32 11, i32 14, i32 17, i32 20, i32 23, i32 26, i32 29, i32 32, i32 35, i32 38, i32 41, i32 44, i32 47, i32 50, i32 53, i32 56, i32 59, i32 62, i32 65, i32 68, i32 71, i32 74, i32 77, i32 80, i32 83, i32 86, i32 89, i32 92, i32 95>
  store <32 x double> splat (double 0x0000000000000000), ptr %v46
  store <32 x double> splat (double 0x0000000000000000), ptr %v47
  store <32 x double> splat (double 0x0000000000000000), ptr %v48
  store i64 0, ptr %v49
  br label %b50
b50:
  %v52 = load i64, ptr %v49
  %v53 = icmp sge i64 %v52, 100
  br i1 %v53, label %b51, label %b54
b54:
  %v55 = load <32 x double>, ptr %v46
  %v56 = load <32 x double>, ptr %v47
  %v57 = load <32 x double>, ptr %v48
  %v58 = mul i64 %v52, 24
  %v59 = getelementptr i8, ptr %v4, i64 %v58
  %v60 = load double, ptr %v59, align 1
  %v61 = getelementptr i8, ptr %v59, i64 8
  %v62 = load double, ptr %v61, align 1
  %v63 = getelementptr i8, ptr %v59, i64 16
  %v64 = load double, ptr %v63, align 1
  %v65 = insertelement <1 x double> poison, double %v60, i32 0
  %v66 = shufflevector <1 x double> %v65, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v67 = fsub <32 x double> %v66, %v37
  %v68 = fmul <32 x double> %v67, %v67
  %v69 = insertelement <1 x double> poison, double %v62, i32 0
  %v70 = shufflevector <1 x double> %v69, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v71 = fsub <32 x double> %v70, %v41
  %v72 = fmul <32 x double> %v71, %v71
  %v73 = fadd <32 x double> %v68, %v72
  %v74 = insertelement <1 x double> poison, double %v64, i32 0
  %v75 = shufflevector <1 x double> %v74, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v76 = fsub <32 x double> %v75, %v45
  %v77 = fmul <32 x double> %v76, %v76
  %v78 = fadd <32 x double> %v73, %v77
  %v79 = fadd <32 x double> %v78, splat (double 0x0000000000000000)
  %v82 = fadd <32 x double> %v79, %v81
  %v83 = mul i64 %v52, 8
  %v84 = getelementptr i8, ptr %v12, i64 %v83
  %v85 = load double, ptr %v84, align 1
  %v86 = insertelement <1 x double> poison, double %v85, i32 0
  %v87 = shufflevector <1 x double> %v86, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v88 = call <32 x double> @llvm.sqrt.v32f64(<32 x double> %v82)
  %v89 = fmul <32 x double> %v82, %v88
  %v90 = fdiv <32 x double> %v87, %v89
  %v91 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v67, <32 x double> %v90, <32 x double> %v55)
  store <32 x double> %v91, ptr %v46
  %v92 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v71, <32 x double> %v90, <32 x double> %v56)
  store <32 x double> %v92, ptr %v47
  %v93 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v76, <32 x double> %v90, <32 x double> %v57)
  store <32 x double> %v93, ptr %v48
  %v94 = add nsw i64 %v52, 1
  store i64 %v94, ptr %v49
  br label %b50
b51:
  %v95 = load <32 x double>, ptr %v46
  %v96 = load <32 x double>, ptr %v47
  %v97 = load <32 x double>, ptr %v48
  %v98 = getelementptr i8, ptr %v8, i64 %v34
  %v99 = load <96 x double>, ptr %v98, align 1
  %v100 = shufflevector <96 x double> %v99, <96 x double> poison, <32 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 24, i32 27, i32 30, i32 33, i32 36, i32 39, i32 42, i32 45, i32 48, i32 51, i32 54, i32 57, i32 60, i32 63, i32 66, i32 69, i32 72, i32 75, i32 78, i32 81, i32 84, i32 87, i32 90, i32 93>
  %v103 = fmul <32 x double> %v102, %v95
  %v104 = fadd <32 x double> %v100, %v103
  %v105 = getelementptr i8, ptr %v98, i64 8
  %v106 = getelementptr i8, ptr %v105, i64 -8
  %v107 = load <96 x double>, ptr %v106, align 1
  %v108 = shufflevector <96 x double> %v107, <96 x double> poison, <32 x i32> <i32 1, i32 4, i32 7, i32 10, i32 13, i32 16, i32 19, i32 22, i32 25, i32 28, i32 31, i32 34, i32 37, i32 40, i32 43, i32 46, i32 49, i32 52, i32 55, i32 58, i32 61, i32 64, i32 67, i32 70, i32 73, i32 76, i32 79, i32 82, i32 85, i32 88, i32 91, i32 94>
  %v109 = fmul <32 x double> %v102, %v96
  %v110 = fadd <32 x double> %v108, %v109
  %v111 = getelementptr i8, ptr %v98, i64 16
  %v112 = getelementptr i8, ptr %v111, i64 -16
  %v113 = load <96 x double>, ptr %v112, align 1
  %v114 = shufflevector <96 x double> %v113, <96 x double> poison, <32 x i32> <i32 2, i32 5, i32 8, i32 11, i32 14, i32 17, i32 20, i32 23, i32 26, i32 29, i32 32, i32 35, i32 38, i32 41, i32 44, i32 47, i32 50, i32 53, i32 56, i32 59, i32 62, i32 65, i32 68, i32 71, i32 74, i32 77, i32 80, i32 83, i32 86, i32 89, i32 92, i32 95>
  %v115 = fmul <32 x double> %v102, %v97
  %v116 = fadd <32 x double> %v114, %v115
  %v117 = shufflevector <32 x double> %v104, <32 x double> %v110, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %v118 = shufflevector <32 x double> %v116, <32 x double> poison, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %v119 = shufflevector <64 x double> %v117, <64 x double> %v118, <128 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 123, i32 124, i32 125, i32 126, i32 127>
  %v120 = shufflevector <128 x double> %v119, <128 x double> poison, <96 x i32> <i32 0, i32 32, i32 64, i32 1, i32 33, i32 65, i32 2, i32 34, i32 66, i32 3, i32 35, i32 67, i32 4, i32 36, i32 68, i32 5, i32 37, i32 69, i32 6, i32 38, i32 70, i32 7, i32 39, i32 71, i32 8, i32 40, i32 72, i32 9, i32 41, i32 73, i32 10, i32 42, i32 74, i32 11, i32 43, i32 75, i32 12, i32 44, i32 76, i32 13, i32 45, i32 77, i32 14, i32 46, i32 78, i32 15, i32 47, i32 79, i32 16, i32 48, i32 80, i32 17, i32 49, i32 81, i32 18, i32 50, i32 82, i32 19, i32 51, i32 83, i32 20, i32 52, i32 84, i32 21, i32 53, i32 85, i32 22, i32 54, i32 86, i32 23, i32 55, i32 87, i32 24, i32 56, i32 88, i32 25, i32 57, i32 89, i32 26, i32 58, i32 90, i32 27, i32 59, i32 91, i32 28, i32 60, i32 92, i32 29, i32 61, i32 93, i32 30, i32 62, i32 94, i32 31, i32 63, i32 95>
  store <96 x double> %v120, ptr %v98, align 1
  br label %b28
b121:
  br label %b33
b33:
  %v123 = mul i64 %v29, -1
  %v124 = add i64 %v123, 100
  %v125 = call i64 @llvm.smin.i64(i64 32, i64 %v124)
  %v126 = trunc i64 %v125 to i32
  %v127 = insertelement <1 x i32> poison, i32 %v126, i32 0
  %v128 = shufflevector <1 x i32> %v127, <1 x i32> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v129 = icmp slt <32 x i32> %v122, %v128
  %v130 = mul i64 %v29, 24
  %v131 = getelementptr i8, ptr %v4, i64 %v130
  store <32 x double> zeroinitializer, ptr %v132
  %v133 = bitcast <32 x i1> %v129 to i32
  %v134 = zext i32 %v133 to i64
  call void @copy_lanes_i64(ptr %v132, i64 8, ptr %v131, i64 24, i64 %v134)
  %v135 = load <32 x double>, ptr %v132
  %v136 = getelementptr i8, ptr %v131, i64 8
  store <32 x double> zeroinitializer, ptr %v137
  call void @copy_lanes_i64(ptr %v137, i64 8, ptr %v136, i64 24, i64 %v134)
  %v138 = load <32 x double>, ptr %v137
  %v139 = getelementptr i8, ptr %v131, i64 16
  store <32 x double> zeroinitializer, ptr %v140
  call void @copy_lanes_i64(ptr %v140, i64 8, ptr %v139, i64 24, i64 %v134)
  %v141 = load <32 x double>, ptr %v140
  store <32 x double> splat (double 0x0000000000000000), ptr %v142
  store <32 x double> splat (double 0x0000000000000000), ptr %v143
  store <32 x double> splat (double 0x0000000000000000), ptr %v144
  store i64 0, ptr %v145
  br label %b146
b146:
  %v148 = load i64, ptr %v145
  %v149 = icmp sge i64 %v148, 100
  br i1 %v149, label %b147, label %b150
b150:
  %v151 = load <32 x double>, ptr %v142
  %v152 = load <32 x double>, ptr %v143
  %v153 = load <32 x double>, ptr %v144
  %v154 = mul i64 %v148, 24
  %v155 = getelementptr i8, ptr %v4, i64 %v154
  %v156 = load double, ptr %v155, align 1
  %v157 = getelementptr i8, ptr %v155, i64 8
  %v158 = load double, ptr %v157, align 1
  %v159 = getelementptr i8, ptr %v155, i64 16
  %v160 = load double, ptr %v159, align 1
  %v161 = insertelement <1 x double> poison, double %v156, i32 0
  %v162 = shufflevector <1 x double> %v161, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v163 = fsub <32 x double> %v162, %v135
  %v164 = fmul <32 x double> %v163, %v163
  %v165 = insertelement <1 x double> poison, double %v158, i32 0
  %v166 = shufflevector <1 x double> %v165, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v167 = fsub <32 x double> %v166, %v138
  %v168 = fmul <32 x double> %v167, %v167
  %v169 = fadd <32 x double> %v164, %v168
  %v170 = insertelement <1 x double> poison, double %v160, i32 0
  %v171 = shufflevector <1 x double> %v170, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v172 = fsub <32 x double> %v171, %v141
  %v173 = fmul <32 x double> %v172, %v172
  %v174 = fadd <32 x double> %v169, %v173
  %v175 = fadd <32 x double> %v174, splat (double 0x0000000000000000)
  %v176 = fadd <32 x double> %v175, %v81
  %v177 = mul i64 %v148, 8
  %v178 = getelementptr i8, ptr %v12, i64 %v177
  %v179 = load double, ptr %v178, align 1
  %v180 = insertelement <1 x double> poison, double %v179, i32 0
  %v181 = shufflevector <1 x double> %v180, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v182 = call <32 x double> @llvm.sqrt.v32f64(<32 x double> %v176)
  %v183 = fmul <32 x double> %v176, %v182
  %v184 = fdiv <32 x double> %v181, %v183
  %v185 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v163, <32 x double> %v184, <32 x double> %v151)
  store <32 x double> %v185, ptr %v142
  %v186 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v167, <32 x double> %v184, <32 x double> %v152)
  store <32 x double> %v186, ptr %v143
  %v187 = call <32 x double> @llvm.fma.v32f64(<32 x double> %v172, <32 x double> %v184, <32 x double> %v153)
  store <32 x double> %v187, ptr %v144
  %v188 = add nsw i64 %v148, 1
  store i64 %v188, ptr %v145
  br label %b146
b147:
  %v189 = load <32 x double>, ptr %v142
  %v190 = load <32 x double>, ptr %v143
  %v191 = load <32 x double>, ptr %v144
  %v192 = getelementptr i8, ptr %v8, i64 %v130
  store <32 x double> zeroinitializer, ptr %v193
  call void @copy_lanes_i64(ptr %v193, i64 8, ptr %v192, i64 24, i64 %v134)
  %v194 = load <32 x double>, ptr %v193
  %v195 = fmul <32 x double> %v102, %v189
  %v196 = fadd <32 x double> %v194, %v195
  %v197 = getelementptr i8, ptr %v192, i64 8
  store <32 x double> zeroinitializer, ptr %v198
  call void @copy_lanes_i64(ptr %v198, i64 8, ptr %v197, i64 24, i64 %v134)
  %v199 = load <32 x double>, ptr %v198
  %v200 = fmul <32 x double> %v102, %v190
  %v201 = fadd <32 x double> %v199, %v200
  %v202 = getelementptr i8, ptr %v192, i64 16
  store <32 x double> zeroinitializer, ptr %v203
  call void @copy_lanes_i64(ptr %v203, i64 8, ptr %v202, i64 24, i64 %v134)
  %v204 = load <32 x double>, ptr %v203
  %v205 = fmul <32 x double> %v102, %v191
  %v206 = fadd <32 x double> %v204, %v205
  store <32 x double> %v196, ptr %v207
  call void @copy_lanes_i64(ptr %v192, i64 24, ptr %v207, i64 8, i64 %v134)
  store <32 x double> %v201, ptr %v208
  call void @copy_lanes_i64(ptr %v197, i64 24, ptr %v208, i64 8, i64 %v134)
  store <32 x double> %v206, ptr %v209
  call void @copy_lanes_i64(ptr %v202, i64 24, ptr %v209, i64 8, i64 %v134)
  br label %b28
b28:
  %v210 = add nsw i64 %v24, 1
  store i64 %v210, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v211 = load i64, ptr %v0
  ret i64 %v211
b212:
  unreachable
}
define internal void @copy_lanes_i64(ptr %a0, i64 %a1, ptr %a2, i64 %a3, i64 %a4) noinline #0 {
  %v0 = alloca i64
  store i64 %a4, ptr %v0
  br label %b1
b1:
  %v3 = load i64, ptr %v0
  %v4 = icmp eq i64 %v3, 0
  br i1 %v4, label %b2, label %b5
b5:
  %v6 = call i64 @llvm.cttz.i64(i64 %v3, i1 true)
  %v7 = mul i64 %v6, %a3
  %v8 = getelementptr i8, ptr %a2, i64 %v7
  %v9 = load i64, ptr %v8, align 1
  %v10 = mul i64 %v6, %a1
  %v11 = getelementptr i8, ptr %a0, i64 %v10
  store i64 %v9, ptr %v11, align 1
  %v12 = sub i64 %v3, 1
  %v13 = and i64 %v3, %v12
  store i64 %v13, ptr %v0
  br label %b1
b2:
  ret void
b14:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
